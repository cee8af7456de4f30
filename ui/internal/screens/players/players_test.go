package players

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/uitest"
)

// family is a device whose players are Mia, who is the current one, and Leo.
type family struct {
	*uitest.Window
	dialogs  Dialogs
	saved    *store.Store
	mia, leo game.Person
	chosen   game.Person // the last that Choose reported
}

func withFamily(t *testing.T, test func(*family)) {
	uitest.Alone(t, func(w *uitest.Window) {
		w.Nav.Touch = false // so that a field takes the focus
		saved := store.Open(&storage.Memory{}, func() {})
		saved.RenamePlayer(saved.Player().ID, "Mia", 0)
		test(&family{
			Window:  w,
			dialogs: Dialogs{Nav: w.Nav, Store: saved, Edited: func() {}, Switch: saved.SetPlayer},
			saved:   saved,
			mia:     saved.Player().Person(),
			leo:     saved.AddPlayer("Leo", 1).Person(),
		})
	})
}

func (f *family) choose() { f.dialogs.Choose(func(chosen game.Person) { f.chosen = chosen }) }

func (f *family) typeName(name string) { test.Type(f.Canvas().Focused(), name) }

func (f *family) expectPlayers(want string) {
	f.T.Helper()
	var names []string
	for _, p := range f.saved.Players() {
		names = append(names, p.Name)
	}
	if got := strings.Join(names, ","); got != want {
		f.T.Fatalf("the players are %q, want %q", got, want)
	}
}

func TestOneTapChoosesAPlayer(t *testing.T) {
	withFamily(t, func(f *family) {
		f.choose()
		f.Expect("Mia, chosen", "no Guest")
		f.Press("Leo")
		f.Expect("Beneath")
		if f.chosen != f.leo || f.saved.Player().Person() != f.leo {
			t.Errorf("chose %v, and %v is playing", f.chosen, f.saved.Player())
		}
	})
}

func TestANewPlayerHasAColourOfTheirOwnAndPlaysAtOnce(t *testing.T) {
	withFamily(t, func(f *family) {
		f.choose()
		f.Press("Add a player")
		f.Expect("Orange, chosen")
		f.typeName("  Ada ")
		f.DoubleTap("Save")
		f.Expect("Beneath")
		f.expectPlayers("Mia,Leo,Ada")
		if ada := f.saved.Player(); ada.Name != "Ada" || ada.Colour != 2 || f.chosen != ada.Person() {
			t.Errorf("chose %v, and %v is playing", f.chosen, ada)
		}
	})
}

func TestANameMustBeVisibleAndNobodyElses(t *testing.T) {
	for name, objection := range map[string]string{
		"":        "Type a name.",
		" \u200b": "Type a name.",
		" lEO":    "There is already a player called Leo.",
	} {
		withFamily(t, func(f *family) {
			f.choose()
			f.Press("Add a player")
			f.typeName(name)
			f.Key(fyne.KeyReturn)
			f.Expect(objection)
			f.typeName("nie")
			f.Expect("no " + objection)
			f.Press("Cancel")
			f.expectPlayers("Mia,Leo")
		})
	}
}

func TestAPlayerIsRenamedAndRecolouredWithoutBeingChosen(t *testing.T) {
	withFamily(t, func(f *family) {
		f.choose()
		f.Press("Edit: Leo")
		f.typeName("LEO")
		f.Press("Pink", "Save")
		f.Expect("Who is playing?", "Mia, chosen", "Edit: LEO")
		if leo := f.saved.Players()[1]; leo.ID != f.leo.PlayerID || leo.Colour != 4 {
			t.Errorf("Leo is %+v", leo)
		}

		f.Press("Edit: LEO")
		f.typeName("Nobody")
		f.Press("Blue", "Cancel", "Edit: LEO")
		f.Expect("Pink, chosen")
	})
}

func TestDeletingAPlayerAsksFirst(t *testing.T) {
	withFamily(t, func(f *family) {
		f.choose()
		f.Press("Edit: Mia")
		f.DoubleTap("Delete this player")
		f.Expect("Delete this player?", "Mia")
		f.Key(fyne.KeyReturn) // which takes the safe way
		f.expectPlayers("Mia,Leo")

		f.Press("Delete this player", "Delete")
		f.expectPlayers("Leo")
		f.Expect("Leo, chosen", "no Mia")
		if f.chosen != f.leo {
			t.Errorf("%v is said to be playing", f.chosen)
		}
	})
}

func TestDeletingEverybodyLeavesANamelessPlayerWhoStays(t *testing.T) {
	withFamily(t, func(f *family) {
		f.choose()
		f.Press("Edit: Mia", "Delete this player", "Delete", "Edit: Leo", "Delete this player", "Delete")
		f.Expect("You, chosen", "No name yet")
		f.Press("Edit: You")
		f.Expect("Name and colour", "no Delete")
		f.Press("Green", "Save")
		if you := f.saved.Player(); you.Name != "" || you.Colour != 1 {
			t.Errorf("the player is %+v", you)
		}
	})
}

func TestANameStaysText(t *testing.T) {
	for typed, shown := range map[string]string{
		"**Zoë** <b>":     "**Zoë** <b>",
		"{{.Name}} %s %d": "{{.Name}} %s %d",
		`a&amp;"b"\n`:     `a&amp;"b"\n`,
		"\u202eZ\too":     "Z oo",
		"李 🙂":             "李 🙂",
	} {
		withFamily(t, func(f *family) {
			f.choose()
			f.Press("Add a player")
			f.typeName(typed)
			f.Press("Save")
			f.choose()
			f.Expect(shown + ", chosen")
			f.Press("Edit: "+shown, "Delete this player")
			f.Expect(shown)
		})
	}
}

func TestAPairIsTwoDifferentPlayersOrGuests(t *testing.T) {
	withFamily(t, func(f *family) {
		var pair game.People
		f.dialogs.ChoosePair(pair, false, func(chosen game.People) { pair = chosen })
		f.Press("X: Guest", "Mia", "O: Guest", "Leo")
		f.Expect("X: Mia", "O: Leo")
		f.Press("X: Mia", "Leo")
		f.Expect("X: Leo", "O: Mia")
		f.DoubleTap("Swap sides")
		f.Press("O: Leo", "Guest", "Save")
		if pair != (game.People{X: f.mia}) || f.saved.Player().Person() != f.mia {
			t.Errorf("the pair is %+v, and %v is playing", pair, f.saved.Player())
		}
	})
}

func TestAGuestTakesThePlaceOfADeletedPlayer(t *testing.T) {
	withFamily(t, func(f *family) {
		f.dialogs.ChoosePair(game.People{X: f.mia, O: f.leo}, true, func(game.People) { t.Error("Cancel saved it") })
		f.Press("X: Mia", "Edit: Leo", "Delete this player", "Delete", "Close")
		f.Expect("Who plays next?", "X: Mia", "O: Guest")
		f.Press("Cancel")
	})
}

func TestTypingReachesTheNameAfterATapElsewhere(t *testing.T) {
	withFamily(t, func(f *family) {
		f.choose()
		f.Press("Add a player", "Pink")
		f.Canvas().Unfocus() // as Fyne does at a click on anything but the field
		f.Canvas().OnTypedRune()('A')
		f.typeName("da")
		f.Press("Save")
		f.expectPlayers("Mia,Leo,Ada")
	})
}

func TestTheSpaceThatOpensAPlayersDetailsLeavesTheName(t *testing.T) {
	withFamily(t, func(f *family) {
		f.choose()
		f.Canvas().Focus(f.Find("Edit: Leo").CanvasObject.(fyne.Focusable))
		f.Key(fyne.KeySpace)
		f.typeName(" ") // Fyne reports the key, and then its character
		f.Press("Save")
		f.Expect("Edit: Leo")
	})
}
