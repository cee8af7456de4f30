package settings

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
)

// Speaker plays sound effects without blocking.
type Speaker interface {
	Play(sound.Effect)
	// Hush stops whatever is playing.
	Hush()
}

// Prefs keeps the theme, the language and the sound in step with the stored
// settings. It must be used only on the UI goroutine.
type Prefs struct {
	// OnChange is called after every change of the settings.
	OnChange func()
	// OnLanguage is called before OnChange if the language has changed.
	OnLanguage func()

	store           *store.Store
	speaker         Speaker
	systemLanguages string
}

// NewPrefs puts the stored settings into effect. The best of the system's languages is used
// unless the player has chosen another.
func NewPrefs(s *store.Store, speaker Speaker, systemLanguages string) *Prefs {
	p := &Prefs{
		OnChange:        func() {},
		OnLanguage:      func() {},
		store:           s,
		speaker:         speaker,
		systemLanguages: systemLanguages,
	}
	p.apply()
	return p
}

// Settings returns the stored settings.
func (p *Prefs) Settings() store.Settings {
	return p.store.Settings()
}

// ChangeSettings stores a change, and puts it into effect at once.
func (p *Prefs) ChangeSettings(change func(*store.Settings)) {
	p.store.ChangeSettings(change)
	p.Reload()
}

// Reload puts the stored settings into effect, as after an import.
func (p *Prefs) Reload() {
	oldLanguage := lang.Current()
	p.apply()
	if lang.Current() != oldLanguage {
		p.OnLanguage()
	}
	p.OnChange()
}

func (p *Prefs) apply() {
	settings := p.Settings()
	theme.Use(theme.Name(settings.Theme))
	lang.Use(lang.Match(settings.Language, p.systemLanguages))
	if settings.Mute {
		p.speaker.Hush()
	}
}

// Animated reports whether both the player's settings and Fyne's allow animation.
func (p *Prefs) Animated() bool {
	return !p.Settings().ReduceMotion && fyne.CurrentApp().Settings().ShowAnimations()
}

// ShowCube reports whether the cube is wanted beside the grids.
func (p *Prefs) ShowCube() bool {
	return !p.Settings().HideCube
}

// Play plays an effect, unless the sound is muted.
func (p *Prefs) Play(effect sound.Effect) {
	if !p.Settings().Mute {
		p.speaker.Play(effect)
	}
}
