//! A page's state in its address, so that it can be bookmarked, shared and reloaded.

use calcudoku_core::puzzle::{Operation, Size};
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;
use leptos_router::params::ParamsMap;

const OPERATIONS: [(&str, Operation); 5] = [
    ("add", Operation::Add),
    ("subtract", Operation::Subtract),
    ("multiply", Operation::Multiply),
    ("divide", Operation::Divide),
    ("hidden", Operation::Hidden),
];

/// The query that the page was opened with. A value that makes no sense counts as absent.
pub struct Query(ParamsMap);

impl Query {
    pub fn opened() -> Self {
        Self(use_query_map().get_untracked())
    }

    pub fn get<T: std::str::FromStr>(&self, key: &str) -> Option<T> {
        self.0.get_str(key)?.parse().ok()
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.get_str(key).is_some()
    }

    pub fn size(&self) -> Option<Size> {
        self.get("size").and_then(Size::new)
    }

    /// A list of names, as [`operation_names`] writes it, or of signs.
    pub fn operations(&self, key: &str) -> Option<Vec<Operation>> {
        let text = self.0.get_str(key)?;
        let named =
            |name| OPERATIONS.iter().find(|(known, _)| *known == name).map(|&(_, each)| each);
        let by_name: Option<Vec<Operation>> = text.split(',').map(named).collect();
        // A plus in a query arrives as a space.
        by_name.or_else(|| Operation::from_signs(&text.replace(' ', "+")))
    }
}

/// `add,divide`. Signs would need escaping, and could not end a link.
pub fn operation_names(operations: &[Operation]) -> String {
    let listed = OPERATIONS.iter().filter(|(_, each)| operations.contains(each));
    listed.map(|&(name, _)| name).collect::<Vec<_>>().join(",")
}

/// `?size=6&cells=3`, from those of the values that are present. None may need escaping.
pub fn write(values: &[(&str, Option<String>)]) -> String {
    let pairs = values.iter().filter_map(|(key, value)| Some(format!("{key}={}", value.as_ref()?)));
    format!("?{}", pairs.collect::<Vec<_>>().join("&"))
}
