/// A language that the site is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// The language of the root address, the API and the command line.
    #[default]
    English,
    /// The language under `/it`.
    Italian,
}

impl Language {
    /// English first.
    pub const ALL: [Self; 2] = [Self::English, Self::Italian];

    /// The BCP 47 tag.
    pub const fn tag(self) -> &'static str {
        self.say(Phrase::new("en", "it"))
    }

    /// The language's name for itself.
    pub const fn own_name(self) -> &'static str {
        self.say(Phrase::new("English", "Italiano"))
    }

    /// The phrase in this language.
    pub const fn say(self, phrase: Phrase) -> &'static str {
        match self {
            Self::English => phrase.english,
            Self::Italian => phrase.italian,
        }
    }
}

/// The same fixed words in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    english: &'static str,
    italian: &'static str,
}

impl Phrase {
    pub(crate) const fn new(english: &'static str, italian: &'static str) -> Self {
        Self { english, italian }
    }
}

/// Declares [`Phrase`] constants, each as `NAME: "English", "Italian";`.
macro_rules! phrases {
    ($($name:ident: $english:literal, $italian:literal;)*) => {$(
        #[doc = $english]
        pub const $name: $crate::Phrase = $crate::Phrase::new($english, $italian);
    )*};
}

/// Formats a sentence in the reader's language: `sentence!(language, "{n} cells", "{n} caselle")`.
macro_rules! sentence {
    ($language:expr, $english:literal, $italian:literal $(,)?) => {
        match $language {
            $crate::Language::English => format!($english),
            $crate::Language::Italian => format!($italian),
        }
    };
}

pub(crate) use {phrases, sentence};
