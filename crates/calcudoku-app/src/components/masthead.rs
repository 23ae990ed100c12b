use calcudoku_text::settings::SETTINGS;
use calcudoku_text::{Language, site};
use leptos::prelude::*;

use super::settings_form::SettingsForm;
use super::{Dialog, Glyph, Icon, Scrim};
use crate::browser::{events, page};
use crate::dropdown::Dropdown;
use crate::effects::effect;
use crate::{Address, Page};

/// The site's name and menu. On a small screen the menu drops down.
#[component]
pub fn Masthead(address: Address) -> impl IntoView {
    let language = address.language;
    let dialog = RwSignal::new(None);
    let menu = Dropdown::new("#menu");
    let open_settings = move |_| {
        menu.close();
        dialog.set(Some(SETTINGS));
    };
    let link = |listed: Page| {
        let current = (listed == address.page).then_some("page");
        view! { <a href=listed.path(language) aria-current=current>{language.say(listed.name())}</a> }
    };
    let others = Language::ALL.into_iter().filter(|&other| other != language);
    // Back can bring the page back just as a link of the menu left it.
    effect(move || events::on_window("pagehide", move |_: web_sys::Event| menu.close()));
    view! {
        <header class="masthead">
            <a class="skip" href="#content">{language.say(site::SKIP)}</a>
            <a class="brand" href=Page::HOME.path(language)>{language.say(site::NAME)}</a>
            <button class="menu-button live" aria-label=language.say(site::MENU) aria-expanded=move || menu.expanded() on:click=move |_| menu.toggle()>
                <Icon glyph=Glyph::MENU />
            </button>
            <Scrim dropdown=menu />
            <nav id="menu" class=move || menu.class() tabindex="-1" aria-label=language.say(site::PAGES)>
                {Page::MENU.into_iter().map(link).collect_view()}
                {others.map(|other| language_link(address.in_language(other))).collect_view()}
                <button class="live" on:click=open_settings>{language.say(SETTINGS)}</button>
            </nav>
        </header>
        <Dialog title=dialog.into() on_close=Callback::new(move |()| dialog.set(None))>
            <SettingsForm />
        </Dialog>
    }
}

fn language_link(address: Address) -> impl IntoView {
    let other = address.language;
    let href = RwSignal::new(address.path());
    // The page may have changed its address since it was drawn.
    let follow_address =
        move || href.set(Address::parse(&page::path()).in_language(other).path() + &page::query());
    view! {
        <a
            class="language"
            href=move || href.get()

            lang=other.tag()
            hreflang=other.tag()
            on:pointerdown=move |_| follow_address()
            on:focus=move |_| follow_address()
        >
            {other.own_name()}
        </a>
    }
}
