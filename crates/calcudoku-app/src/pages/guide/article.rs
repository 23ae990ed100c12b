//! A guide as one article, with a list of its sections.

use std::sync::OnceLock;

use calcudoku_core::puzzle::Variant;
use calcudoku_text::guide::basics::CONTENTS;
use calcudoku_text::{Language, Phrase};
use leptos::prelude::*;

use super::{boxed, calcudoku};

/// An ID for links, a heading, and what is under it.
type Section = (&'static str, Phrase, fn(Language) -> AnyView);

pub struct Guide {
    pub title: Phrase,
    pub lead: Phrase,
    pub sections: &'static [Section],
}

const GUIDES: [Guide; Variant::ALL.len()] = [calcudoku::GUIDE, boxed::KILLER, boxed::SUDOKU];

/// The whole article. Finding its examples takes some deals, so it is written once.
pub fn html(language: Language, variant: Variant) -> &'static str {
    static WRITTEN: [[OnceLock<String>; Language::ALL.len()]; GUIDES.len()] =
        [const { [const { OnceLock::new() }; _] }; _];
    let write = || article(language, &GUIDES[variant as usize]).to_html();
    WRITTEN[variant as usize][language as usize].get_or_init(write)
}

fn article(language: Language, guide: &Guide) -> impl IntoView + use<> {
    let link = |&(id, title, _): &Section| view! { <li><a href=format!("#{id}")>{language.say(title)}</a></li> };
    let section = |&(id, title, content): &Section| view! { <section id=id><h2>{language.say(title)}</h2>{content(language)}</section> };
    view! {
        <header>
            <h1>{language.say(guide.title)}</h1>
            <p class="soft">{language.say(guide.lead)}</p>
        </header>
        <nav aria-label=language.say(CONTENTS)><ol>{guide.sections.iter().map(link).collect_view()}</ol></nav>
        {guide.sections.iter().map(section).collect_view()}
    }
}
