//! Text of very many short words and small numbers, which is written a few bytes at a time.

/// Room for the longest phrase, and for the whole of a number's four bytes at its end.
const PHRASE: usize = 64;

/// The digits of each small number, and then how many they are.
const SMALL: [[u8; 4]; 256] = {
    let mut table = [[0; 4]; 256];
    let mut number = 0;
    while number < table.len() {
        let [hundreds, tens, ones] = [number / 100, number / 10 % 10, number % 10];
        table[number] = match number {
            0..10 => [b'0' + ones as u8, 0, 0, 1],
            10..100 => [b'0' + tens as u8, b'0' + ones as u8, 0, 2],
            _ => [b'0' + hundreds as u8, b'0' + tens as u8, b'0' + ones as u8, 3],
        };
        number += 1;
    }
    table
};

/// A few words at the end of a text.
pub(super) struct Phrase<'a> {
    room: &'a mut [u8; PHRASE],
    length: usize,
}

impl Phrase<'_> {
    #[inline]
    pub fn word(&mut self, word: &str) -> &mut Self {
        self.room[self.length..][..word.len()].copy_from_slice(word.as_bytes());
        self.length += word.len();
        self
    }

    #[inline]
    pub fn number(&mut self, number: usize) -> &mut Self {
        let Some(digits) = SMALL.get(number) else {
            self.length += large(number, &mut self.room[self.length..]);
            return self;
        };
        self.room[self.length..][..4].copy_from_slice(digits);
        self.length += usize::from(digits[3]);
        self
    }

    #[inline]
    pub fn position(&mut self, (x, y): (usize, usize)) -> &mut Self {
        self.number(x).word(" ").number(y)
    }
}

#[cold]
fn large(number: usize, room: &mut [u8]) -> usize {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number);
    room[..digits.len()].copy_from_slice(digits.as_bytes());
    digits.len()
}

#[inline(always)]
pub(super) fn append(text: &mut Vec<u8>, write: impl FnOnce(&mut Phrase)) {
    let before = text.len();
    text.extend_from_slice(&[0; PHRASE]);
    let room = text.last_chunk_mut().expect("the room has just been added");
    let mut phrase = Phrase { room, length: 0 };
    write(&mut phrase);
    let length = phrase.length;
    text.truncate(before + length);
}
