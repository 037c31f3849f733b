//! A cache of one value, which is recomputed when its key changes.

pub struct Cache<K, T>(Option<(K, T)>);

impl<K, T> Default for Cache<K, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, T> Cache<K, T> {
    pub fn get(&mut self, key: K, make: impl FnOnce() -> T) -> &T {
        if self.0.as_ref().is_some_and(|(cached_key, _)| *cached_key != key) {
            self.0 = None;
        }
        &self.0.get_or_insert_with(|| (key, make())).1
    }
}
