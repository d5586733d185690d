/// Measures the time between events while a game is being played.
#[derive(Debug, Default)]
pub struct Stopwatch {
    /// When it was last read, while it runs.
    read_ms: Option<f64>,
}

impl Stopwatch {
    /// The whole milliseconds since it was last read.
    pub fn read(&mut self, now_ms: f64) -> u64 {
        let Some(read_ms) = &mut self.read_ms else { return 0 };
        let elapsed_ms = (now_ms - *read_ms).max(0.0) as u64;
        *read_ms += elapsed_ms as f64;
        elapsed_ms
    }

    pub fn start(&mut self, now_ms: f64) {
        self.read_ms.get_or_insert(now_ms);
    }

    /// Whether it was running.
    pub fn stop(&mut self) -> bool {
        self.read_ms.take().is_some()
    }

    /// When a total that stood at `played_ms` at the last reading reaches its next second.
    pub fn next_second_ms(&self, played_ms: u64) -> Option<f64> {
        self.read_ms.map(|read_ms| read_ms + (1000 - played_ms % 1000) as f64)
    }
}
