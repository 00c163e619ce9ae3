use hall_of_fame::{HallOfFame, WinBook};
use play::{Record, Session};
use serde::{Serialize, de::DeserializeOwned};
use text::{Grouped, printable};

/// Why a stored value cannot be read or written. It displays as what follows the value's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It is, or would be, over this many bytes.
    #[error("is over the limit of {} for such a file", size(*.0))]
    TooLarge(usize),
    /// It is not what it should be, for this reason.
    #[error("is damaged, and was left as it is: {}", printable(.0))]
    Damaged(String),
    /// It has this format version, which is a later release's.
    #[error("is from a newer version of pushluck (format {0}), and was left as it is")]
    Newer(u64),
}

fn size(bytes: usize) -> String {
    match bytes >> 20 {
        0 => format!("{} KiB", bytes >> 10),
        mebibytes => format!("{} MiB", Grouped(mebibytes)),
    }
}

/// A value that has a versioned file format.
pub trait Stored: Serialize + DeserializeOwned {
    /// The newest version that this release reads.
    const VERSION: u32;
    /// The largest file.
    const MOST_BYTES: usize;

    /// Reads a file's text.
    fn decode(json: &str) -> Result<Self, Error> {
        #[derive(serde::Deserialize)]
        struct Header {
            version: u64,
        }

        let json = json.as_bytes();
        if json.len() > Self::MOST_BYTES {
            return Err(Error::TooLarge(Self::MOST_BYTES));
        }
        serde_json::from_slice(json).map_err(|error| match serde_json::from_slice(json) {
            Ok(Header { version }) if version > Self::VERSION.into() => Error::Newer(version),
            _ => Error::Damaged(error.to_string().chars().take(300).collect()),
        })
    }

    /// The file's text, unless it would be too long to read back.
    fn encode(&self) -> Result<String, Error> {
        let text = serde_json::to_string_pretty(self);
        let text = text.map_err(|error| Error::Damaged(error.to_string()))? + "\n";
        if text.len() > Self::MOST_BYTES {
            Err(Error::TooLarge(Self::MOST_BYTES))
        } else {
            Ok(text)
        }
    }
}

impl Stored for HallOfFame {
    const VERSION: u32 = Self::VERSION;
    const MOST_BYTES: usize = 256 << 20;
}

impl Stored for WinBook {
    const VERSION: u32 = Self::VERSION;
    const MOST_BYTES: usize = 256 << 20;
}

impl Stored for Record {
    const VERSION: u32 = Self::VERSION;
    const MOST_BYTES: usize = 32 << 20;
}

impl Stored for Session {
    const VERSION: u32 = Self::VERSION;
    const MOST_BYTES: usize = 32 << 20;
}
