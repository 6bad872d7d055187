//! Sets of distances.

/// The raw distances over the first, up to and including the second.
pub(super) type Span = (i64, i64);

/// Spans in order, none of them empty or touching another.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Spans(Vec<Span>);

impl Spans {
    /// The union of `spans`.
    #[inline]
    pub fn new(mut spans: Vec<Span>) -> Self {
        spans.retain(|(near, far)| near < far);
        spans.sort_unstable();
        spans.dedup_by(|later, earlier| {
            let touches = later.0 <= earlier.1;
            if touches {
                earlier.1 = earlier.1.max(later.1);
            }
            touches
        });
        Self(spans)
    }

    #[inline]
    pub fn as_slice(&self) -> &[Span] {
        &self.0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn contains(&self, distance: i64) -> bool {
        self.within((distance - 1, distance)).next().is_some()
    }

    /// Its parts that lie inside a span.
    #[inline]
    pub fn within(&self, (near, far): Span) -> impl Iterator<Item = Span> {
        let from_near = &self.0[self.0.partition_point(|span| span.1 <= near)..];
        from_near.iter().map(move |span| (span.0.max(near), span.1.min(far))).take_while(|span| span.0 < span.1)
    }

    #[inline]
    pub fn intersection(&self, other: &Self) -> Self {
        Self(self.0.iter().flat_map(|&span| other.within(span)).collect())
    }

    /// Adds `more`, and returns what of it is new.
    #[inline]
    pub fn add(&mut self, more: &Self) -> Self {
        let mut new = Vec::new();
        for &(mut near, far) in &more.0 {
            for known in self.within((near, far)) {
                new.push((near, known.0));
                near = known.1;
            }
            new.push((near, far));
        }
        let new = Self::new(new);
        if !new.is_empty() {
            *self = Self::new([self.as_slice(), new.as_slice()].concat());
        }
        new
    }
}
