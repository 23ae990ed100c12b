//! Why a kind of puzzle cannot be dealt, or why a dealt one is not of its kind.

use calcudoku_core::deal::{Breach, Order, OrderError};
use calcudoku_core::puzzle::Variant;

use crate::language::sentence;
use crate::{Language, Phrase, names};

/// What is wrong with the order, and what would work.
pub fn order_error(language: Language, error: &OrderError) -> String {
    match *error {
        OrderError::NoSuchSize(variant) => sizes_of(language, variant),
        OrderError::NoSigns(variant) => {
            let game = names::game(variant);
            sentence!(
                language,
                "A {game} has no operations to choose or to hide.",
                "Un {game} non ha operazioni da scegliere o da nascondere.",
            )
        }
        OrderError::TooSmall { level, smallest } => {
            let level = language.say(names::level(level));
            sentence!(
                language,
                "{level} starts at {smallest}: a smaller grid is too easy for it.",
                "Il livello {level} parte dal {smallest}: uno schema più piccolo è troppo facile.",
            )
        }
        OrderError::TooEasyToHide => {
            let level = language.say(names::level(Order::HIDING_FROM));
            sentence!(
                language,
                "Operations can be hidden only from {level} up.",
                "Le operazioni si possono nascondere solo dal livello {level} in su.",
            )
        }
        OrderError::DifferenceAlone => sentence!(
            language,
            "With − alone, a 4×4 is too easy for Master. Add an operation or choose a larger grid.",
            "Con la sola −, un 4×4 è troppo facile per il livello Maestro. Aggiungi un’operazione o scegli uno schema più grande.",
        ),
        OrderError::HidingNeedsProducts => {
            let size = Order::LARGEST_HIDDEN_WITHOUT_PRODUCTS;
            sentence!(
                language,
                "Above {size}, hidden operations say too little without ×. Add ×, or show the operations.",
                "Oltre il {size}, senza la × le operazioni nascoste dicono troppo poco. Aggiungi la × o mostra le operazioni.",
            )
        }
        OrderError::NoOperations => sentence!(
            language,
            "Choose at least one of the operations +, −, × and ÷.",
            "Scegli almeno una delle operazioni +, −, × e ÷.",
        ),
        OrderError::DivisionAlone => sentence!(
            language,
            "Too few pairs of digits divide for ÷ alone to fill a grid. Add another operation.",
            "La sola ÷ non basta a riempire uno schema: poche coppie di cifre si dividono. Aggiungi un’altra operazione.",
        ),
    }
}

/// The sizes that a game has.
pub fn sizes_of(language: Language, variant: Variant) -> String {
    let (game, sizes) = (names::game(variant), names::list(language, variant.sizes(), names::OR));
    sentence!(language, "A {game} is {sizes}.", "Un {game} è {sizes}.")
}

/// A broken promise, as a clause.
pub const fn breach(breach: Breach) -> Phrase {
    match breach {
        Breach::Mislabelled => Phrase::new(
            "its game, size or level is not the one ordered",
            "il gioco, la dimensione o il livello non sono quelli richiesti",
        ),
        Breach::WrongSolution => Phrase::new(
            "its solution does not meet its clues",
            "la soluzione non rispetta le gabbie",
        ),
        Breach::CageTooLarge => Phrase::new(
            "a cage is too large for the level",
            "una gabbia è troppo grande per il livello",
        ),
        Breach::TooManyLoneCells => {
            Phrase::new("it has too many one-cell cages", "ha troppe gabbie di una sola casella")
        }
        Breach::StrayOperation => Phrase::new(
            "a cage has an operation that is not allowed",
            "una gabbia ha un’operazione non ammessa",
        ),
        Breach::LastOperationMissing => Phrase::new(
            "the level’s last operation never appears",
            "l’ultima operazione del livello non compare mai",
        ),
        Breach::StrayGivens => Phrase::new(
            "its givens are too many or not symmetric",
            "le cifre date sono troppe o non simmetriche",
        ),
        Breach::TooHard => Phrase::new(
            "the level’s reasoning does not finish it",
            "le tecniche del livello non bastano a risolverlo",
        ),
        Breach::TooEasy => Phrase::new(
            "an easier level’s reasoning finishes it",
            "bastano le tecniche di un livello più facile",
        ),
    }
}
