package store

import "slices"

// entry is a document in memory: its value, and the edits not yet written.
// Edits are replayed on what is stored, so another copy's changes survive.
type entry[T contents] struct {
	store    *Store
	document document[T]

	// These are under the store's mutex. Edits leave only once they are written.
	value           T
	edits, deferred []func(T) T // the deferred ones wait until the current game is written

	// These belong to the round of writing.
	stored T // as first read or last written
	fault  error
}

func (e *entry[T]) open(s *Store, d document[T]) error {
	stored, err := d.load(s.storage, s.notice)
	*e = entry[T]{store: s, document: d, value: stored.value, stored: stored.value, fault: err}
	if stored.newlyUnread { // written back, they are set apart and not told of again
		e.edits = append(e.edits, func(value T) T { return value })
		s.asked = true
	}
	return err
}

func (e *entry[T]) get() T {
	e.store.mu.Lock()
	defer e.store.mu.Unlock()
	return e.value
}

func (e *entry[T]) edit(change func(T) T)         { e.add(&e.edits, change) }
func (e *entry[T]) editDeferred(change func(T) T) { e.add(&e.deferred, change) }

func (e *entry[T]) add(list *[]func(T) T, change func(T) T) {
	e.store.mu.Lock()
	defer e.store.mu.Unlock()
	e.value, *list = change(e.value), append(*list, change)
	e.store.ask()
}

// take, called under the mutex, returns a function that writes the edits now in
// list. With none, it only looks whether an earlier fault still holds.
func (e *entry[T]) take(list *[]func(T) T) func() error {
	edits, s := slices.Clone(*list), e.store
	return func() error {
		if len(edits) == 0 && e.fault == nil {
			return nil
		}
		var stored decoded[T]
		if stored, e.fault = e.document.load(s.storage, s.notice); e.fault == nil && len(edits) > 0 {
			stored.value = applied(stored.value, edits)
			e.fault = e.document.save(s.storage, stored)
		}
		if e.fault == nil {
			s.mu.Lock()
			defer s.mu.Unlock()
			*list = (*list)[len(edits):]
			e.value = applied(stored.value, slices.Concat(e.edits, e.deferred))
			if len(edits) > 0 {
				e.stored = stored.value
			}
		}
		return e.fault
	}
}

func applied[T contents](value T, edits []func(T) T) T {
	for _, edit := range edits {
		value = edit(value)
	}
	return value
}
