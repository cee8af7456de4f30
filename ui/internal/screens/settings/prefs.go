package settings

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
)

// Speaker plays effects without blocking.
type Speaker interface {
	Play(sound.Effect)
	Hush()
}

// Prefs belongs to the UI goroutine.
type Prefs struct {
	// OnChange follows every change, and OnLanguage first one of language.
	OnChange, OnLanguage func()
	system               string // the system's language
	store                *store.Store
	speaker              Speaker
}

// NewPrefs puts the stored settings into effect.
func NewPrefs(s *store.Store, speaker Speaker, systemLanguage string) *Prefs {
	p := &Prefs{func() {}, func() {}, systemLanguage, s, speaker}
	p.apply()
	return p
}

// Settings returns the settings.
func (p *Prefs) Settings() store.Settings { return p.store.Settings() }

// ChangeSettings is the store's, with effect at once.
func (p *Prefs) ChangeSettings(change func(*store.Settings)) {
	spoken := lang.Current()
	p.store.ChangeSettings(change)
	if p.apply(); lang.Current() != spoken {
		p.OnLanguage()
	}
	p.OnChange()
}

func (p *Prefs) apply() {
	theme.Use(theme.Name(p.Settings().Theme))
	lang.Use(lang.Match(p.Settings().Language, p.system))
	if p.Settings().Mute {
		p.speaker.Hush()
	}
}

// Animated reports whether things may move.
func (p *Prefs) Animated() bool {
	return !p.Settings().ReduceMotion && fyne.CurrentApp().Settings().ShowAnimations()
}

// ShowCube reports whether the cube is wanted beside the grids.
func (p *Prefs) ShowCube() bool { return !p.Settings().HideCube }

// Play plays an effect, unless the sound is muted.
func (p *Prefs) Play(effect sound.Effect) {
	if !p.Settings().Mute {
		p.speaker.Play(effect)
	}
}
