//! Numbers, seven bits to a byte, and the texts and lists made of them.

#[derive(Default)]
pub struct Packer(Vec<u8>);

impl Packer {
    pub(crate) fn into_bytes(self) -> Vec<u8> {
        self.0
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    pub(crate) fn choice<T: PartialEq>(&mut self, choices: &[T], chosen: T) {
        self.number(choices.iter().take_while(|&it| *it != chosen).count() as u64);
    }

    pub(crate) fn number(&mut self, number: impl Into<u64>) {
        let mut rest = number.into();
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }

    /// Most vertex names are one letter, and so take one byte.
    pub(crate) fn text(&mut self, text: &str) {
        match text.as_bytes() {
            &[letter @ 0x20..=0x7f] => self.number(letter - 0x20),
            bytes => {
                self.number(0x60 + bytes.len() as u64);
                self.0.extend(bytes);
            }
        }
    }

    pub(crate) fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut put: impl FnMut(&mut Self, T),
    ) {
        let items: Vec<T> = items.into_iter().collect();
        self.number(items.len() as u64);
        items.into_iter().for_each(|item| put(self, item));
    }
}
