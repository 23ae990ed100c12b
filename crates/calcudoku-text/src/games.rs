//! The page of saved games.

use calcudoku_core::game::Outcome;
use calcudoku_core::storage::{BackupError, Card, Imported};

use crate::Language;
use crate::game::duration;
use crate::language::{phrases, sentence};

phrases! {
    NO_GAMES: "Nothing here yet. Every game that you make a move in is kept on this page.",
        "Ancora niente. Qui resta ogni partita in cui fai almeno una mossa.";
    UNFINISHED: "In progress", "In corso";
    FINISHED: "Finished", "Finite";
    SHOW_MORE: "Show more", "Mostra altre";
    DELETE: "Delete", "Elimina";
    DELETE_FINISHED: "Delete all finished games", "Elimina tutte le partite finite";
    RESULTS_STAY: "Deleting a won game keeps its time and your streak.", "Se elimini una partita vinta, il suo tempo e la serie restano.";
    FULL: "Storage is full, so new games are not being saved. Export your games, then delete some.",
        "La memoria è piena, quindi le nuove partite non vengono salvate. Esporta le partite, poi eliminane qualcuna.";
    BRING_BACK: "Undo", "Annulla";
    COULD_NOT_BRING_BACK: "There is no room to bring it back.", "Non c’è spazio per ripristinarla.";

    STATISTICS: "Statistics", "Statistiche";
    WITHOUT_HELP: "Won without help", "Vinte senza aiuti";
    WITH_HELP: "Won with help", "Vinte con aiuti";
    PUZZLE: "Puzzle", "Schema";
    WINS: "Wins", "Vinte";
    BEST: "Best", "Record";
    MEDIAN: "Median", "Mediana";
    LATEST: "Latest", "Ultime";

    KEEPING: "Keeping them safe", "Per non perderle";
    PERSISTENT: "Your games are stored in this browser alone. It has agreed to keep them until you clear them.",
        "Le partite sono salvate solo in questo browser, che le conserverà finché non le cancelli tu.";
    NOT_PERSISTENT: "Your games are stored in this browser alone, and it has not promised to keep them: it may clear them when space is short, and Safari does after a week away. Export them now and then. On an iPhone or iPad, the site starts empty once it is added to the Home Screen: import your export there.",
        "Le partite sono salvate solo in questo browser, che non garantisce di conservarle: può cancellarle se manca spazio, e Safari lo fa dopo una settimana di assenza. Esportale ogni tanto. Su iPhone e iPad il sito aggiunto alla schermata Home parte vuoto: importa lì il file esportato.";
    ASK_TO_KEEP: "Ask the browser to keep them", "Chiedi al browser di conservarle";
    KEEPING_DECLINED: "The browser did not agree. An export is the sure way.", "Il browser non ha accettato. La via sicura è esportarle.";
    BLOCKED: "This browser blocks storage, so games are not being saved.", "Questo browser blocca la memoria, quindi le partite non vengono salvate.";
    TRANSFER_NOTE: "An export holds your games and settings. Importing it adds to what is already here.",
        "Il file esportato contiene partite e impostazioni. Se lo importi, le partite si aggiungono a quelle già presenti.";
    EXPORT: "Export", "Esporta";
    IMPORT: "Import", "Importa";
    TOO_LARGE: "That file is too large to be an export. Nothing was changed.", "Il file è troppo grande per essere un’esportazione. Non è cambiato nulla.";
    SETTINGS_KEPT: "The file’s settings were left out, because this browser has its own.",
        "Le impostazioni del file non sono state importate, perché questo browser ha già le sue.";
    DRAFT_KEPT: "The file’s solver drawing was left out, because this browser has its own.",
        "Il disegno del risolutore non è stato importato, perché questo browser ne ha già uno.";
    EXTRAS_REFUSED: "There was no room for the file’s settings or solver drawing.",
        "Non c’era spazio per le impostazioni o per il disegno del risolutore.";
    IMPORT_BLOCKED: "This browser blocks storage, so nothing can be imported.", "Questo browser blocca la memoria, quindi non si può importare nulla.";
    IMPORT_NO_ROOM: "This browser has no room for those games. Nothing was changed.", "In questo browser non c’è spazio per quelle partite. Non è cambiato nulla.";
}

/// `12 of 36 cells · 3:42`, or how the game ended.
pub fn progress(language: Language, card: &Card) -> String {
    let (filled, all) = (card.filled.len(), card.rules.size().area());
    let state = match card.outcome {
        Outcome::Playing => {
            sentence!(language, "{filled} of {all} cells", "Caselle: {filled} su {all}")
        }
        Outcome::Won if card.record.help.was_used() => {
            sentence!(language, "Won with help", "Vinta con aiuti")
        }
        Outcome::Won => sentence!(language, "Won", "Vinta"),
        Outcome::Shown => sentence!(language, "Solution shown", "Soluzione mostrata"),
    };
    format!("{state} · {}", duration(card.record.elapsed_ms))
}

/// How many games can be brought back.
pub fn deleted(language: Language, count: usize) -> String {
    match count {
        1 => sentence!(language, "Game deleted.", "Partita eliminata."),
        _ => sentence!(language, "{count} games deleted.", "{count} partite eliminate."),
    }
}

/// Says that some saves do not open.
pub fn unreadable_saves(language: Language, count: usize) -> String {
    match count {
        1 => sentence!(
            language,
            "One save is damaged or from a newer release. It is left untouched.",
            "Un salvataggio è danneggiato o di una versione più recente. È rimasto intatto."
        ),
        _ => sentence!(
            language,
            "{count} saves are damaged or from a newer release. They are left untouched.",
            "{count} salvataggi sono danneggiati o di una versione più recente. Sono rimasti intatti."
        ),
    }
}

/// What an import did.
pub fn imported(language: Language, imported: Imported) -> String {
    let Imported { taken, parted, known, blocked } = imported;
    let mut words = sentence!(
        language,
        "Games imported: {taken}. Already here: {known}.",
        "Partite importate: {taken}. Già presenti: {known}."
    );
    if parted > 0 {
        words += &sentence!(
            language,
            " Played differently in the two browsers: {parted}. Such a game opens on the copy that is further on, and Undo shows the other.",
            " Giocate in modo diverso nei due browser: {parted}. Si aprono sulla copia più avanzata, e Annulla mostra l’altra."
        );
    }
    if blocked > 0 {
        words += &sentence!(
            language,
            " Left out, because each would overwrite a save that does not open: {blocked}.",
            " Escluse, perché sovrascriverebbero un salvataggio che non si apre: {blocked}."
        );
    }
    words
}

/// Why a file was not imported.
pub fn backup_error(language: Language, error: BackupError) -> String {
    let cause = match error {
        BackupError::NotABackup => sentence!(
            language,
            "That file is not a Calcudoku export, or it is cut short.",
            "Il file non è un’esportazione di Calcudoku, oppure è incompleto."
        ),
        BackupError::Newer => sentence!(
            language,
            "That file is from a newer release. Reload this page and try again.",
            "Il file viene da una versione più recente. Ricarica la pagina e riprova."
        ),
        BackupError::DamagedGame(place) => {
            sentence!(
                language,
                "Game {place} in that file is damaged.",
                "La partita {place} del file è danneggiata."
            )
        }
    };
    sentence!(language, "{cause} Nothing was changed.", "{cause} Non è cambiato nulla.")
}
