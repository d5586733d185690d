use std::collections::BinaryHeap;

/// The nodes that wait to be expanded, the best first.
#[derive(Default)]
pub struct Queue {
    /// Each node's priority above its index.
    entries: BinaryHeap<i64>,
    /// The best entry that has been dropped.
    bar: Option<i64>,
}

#[allow(clippy::cast_possible_truncation, clippy::cast_sign_loss)]
impl Queue {
    pub fn clear(&mut self) {
        self.entries.clear();
        self.bar = None;
    }

    /// Whether every node that was offered has had its turn.
    pub fn is_exhausted(&self) -> bool {
        self.entries.is_empty() && self.bar.is_none()
    }

    /// Queues a node and returns `true`, unless its turn would never come.
    #[inline]
    pub fn offer(&mut self, priority: f32, index: u32) -> bool {
        let entry = i64::from((priority * 65536.0) as i32) << 32 | i64::from(index);
        let has_chance = self.bar.is_none_or(|bar| entry > bar);
        if has_chance {
            self.entries.push(entry);
        }
        has_chance
    }

    /// The index of the best node. At most `turns` nodes will be taken, this one included, so the rest may be dropped.
    pub fn take_best(&mut self, turns: usize) -> Option<usize> {
        if self.entries.len() > turns + turns / 2 + 16 {
            let mut entries = std::mem::take(&mut self.entries).into_vec();
            self.bar = Some(*entries.select_nth_unstable_by(turns, |left, right| right.cmp(left)).1);
            entries.truncate(turns);
            self.entries = entries.into();
        }
        self.entries.pop().map(|entry| entry as u32 as usize)
    }
}
