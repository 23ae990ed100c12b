const MENU = ["/", "/daily", "/solver", "/guide", "/combinations", "/print", "/games"];
const ENGLISH = [...MENU, "/killer", "/sudoku", "/guide/killer", "/guide/sudoku"];

/** The path of every page with a fixed address, in English and then in Italian. */
export const PAGES = [...ENGLISH, ...ENGLISH.map((path) => `/it${path}`.replace(/\/$/, ""))];
