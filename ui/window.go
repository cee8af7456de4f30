package ui

import (
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/match"
	"tictactoe3d/game/store"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/screens/help"
	"tictactoe3d/ui/internal/screens/home"
	"tictactoe3d/ui/internal/screens/mygames"
	"tictactoe3d/ui/internal/screens/newgame"
	"tictactoe3d/ui/internal/screens/play"
	"tictactoe3d/ui/internal/screens/puzzles"
	"tictactoe3d/ui/internal/screens/settings"
	"tictactoe3d/ui/internal/screens/sidegames"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme/garden"
	"tictactoe3d/ui/internal/widgets/menu"
	"tictactoe3d/ui/internal/widgets/nav"
)

// environment is what the window takes from outside, so that tests can supply their own.
type environment struct {
	queue    *jobs.Queue
	touch    bool
	speaker  settings.Speaker
	storage  store.Storage
	seed     uint64
	language string          // the system's
	network  *remote.Network // nil for the system's

	cpuLimits, hintLimits, valueLimits search.Limits
}

// window joins the parts. None of them is given it, or knows of it.
type window struct {
	environment
	native    fyne.Window
	store     *store.Store
	match     *match.Match
	prefs     *settings.Prefs
	nav       *nav.Navigator
	menu      *menu.Bar
	backdrop  *garden.Backdrop
	knowledge *coach.Knowledge
	play      *play.Screen
	puzzles   puzzles.Puzzles
	devices   twoDevices // nil in a browser
	inFront   bool
}

var usualSize = fyne.NewSize(1130, 740)

func newWindow(native fyne.Window, env environment) *window {
	w := &window{environment: env, native: native, knowledge: new(coach.Knowledge), inFront: true}
	w.store = store.Open(env.storage, func() { env.queue.Post(w.saved) })
	w.match = match.New(match.Options{
		Store: w.store, Delay: boardscreen.ReplyPause, CPU: match.CPUOptions{Limits: env.cpuLimits, Random: w.random(0)},
		Observe: func(change match.Snapshot) { env.queue.Post(func() { w.play.Observe(change) }) },
	})
	w.prefs = settings.NewPrefs(w.store, env.speaker, env.language)
	w.nav = nav.New(native.Canvas(), env.touch, w.prefs.Animated)
	w.menu = menu.New(native.Canvas(), w.nav)
	least := fyne.NewSize(320, 480)
	if env.touch { // it may be on its side
		least = fyne.NewSquareSize(300)
	}
	w.backdrop = garden.NewBackdrop(w.nav.Root, least, env.queue.Worker(), func() bool { return w.inFront && w.prefs.Animated() })
	w.nav.OnChange, w.nav.OnInput = w.menu.Refresh, w.backdrop.Stir
	w.devices = newDevices(w, env.network)
	w.prefs.OnChange = func() {
		w.menu.Refresh()
		for _, layer := range append(native.Canvas().Overlays().List(), w.backdrop.Root) {
			layer.Refresh()
		}
		w.backdrop.Stir()
	}
	w.prefs.OnLanguage = func() {
		w.addMenus()
		w.menu.Main.Refresh()
		w.nav.Reword()
	}
	w.addScreens()
	w.addCoached()
	w.addMenus()

	native.SetPadded(false)
	native.SetContent(w.backdrop.Root)
	size := fyne.NewSize(w.store.Settings().Width, w.store.Settings().Height)
	if size.Width < least.Width || size.Height < least.Height || max(size.Width, size.Height) > 8192 {
		size = usualSize
	}
	if !env.touch { // there the button in the corner stands for the menu bar
		native.SetMainMenu(w.menu.Main)
		native.Resize(size)
	}
	return w
}

// random returns one of the seed's separate streams.
func (w *window) random(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(w.seed, stream)) }

func (w *window) host() boardscreen.Host {
	return boardscreen.Host{Nav: w.nav, Queue: w.queue, Prefs: w.prefs}
}

func (w *window) addScreens() {
	n, list := w.nav, &gameList{Store: w.store, Match: w.match}
	showGames := func(tab mygames.Tab) func() {
		return func() { n.Show(mygames.New(n, list, list, w.showReview, tab)) }
	}
	dieGame, guessGame := sidegames.NewDie(n, w.queue.Worker(), w.random(2), w.prefs.Play), sidegames.NewGuess(n, w.random(3), w.prefs.Play)
	n.Routes = map[nav.Place]func(){
		nav.Game:       func() { w.showGame(list) },
		nav.NewGame:    func() { newgame.Ask(n, w.store, w.askNames, w.startGame, w.devices) },
		nav.Home:       func() { n.Show(home.New(n, w.gameInHand(), homeList{list})) },
		nav.MyGames:    showGames(mygames.Unfinished),
		nav.Statistics: showGames(mygames.Statistics),
		nav.Die:        func() { dieGame.Reword(); n.Show(dieGame) },
		nav.Guess:      func() { guessGame.Reword(); n.Show(guessGame) },
		nav.Help:       func() { help.Open(n, w.shapeInSight()) },
		nav.Names:      w.renamePlayers,
		nav.Settings:   func() { settings.Open(n, w.prefs) },
		nav.Language:   func() { settings.OpenLanguages(n, w.prefs) },
		nav.Menu:       func() { home.OpenMenu(n, w.quitter()) },
		nav.Exit:       w.leaveApp,
	}
}

func (w *window) editPlayer(mark board3d.Square) {
	switch setup, stored := w.match.Snapshot().Record.Setup, w.store.Settings(); {
	case setup.Seat(mark).CPU:
		w.nav.Go(nav.NewGame)
	case setup.Seat(mark.Other()).CPU:
		newgame.AskName(w.nav, stored.SoloName, func(name string) { w.store.ChangeSettings(func(s *store.Settings) { s.SoloName = name }) })
	default:
		newgame.AskNames(w.nav, stored.Names(), mark, w.match.Rename)
	}
}

func (w *window) renamePlayers() {
	if screen, ok := w.nav.Top().(interface{ Rename() }); ok {
		screen.Rename()
	} else {
		w.askNames(w.store.Settings().Names(), w.match.Rename)
	}
}

func (w *window) shapeInSight() *board3d.Shape {
	if screen, ok := w.nav.Top().(interface{ Shape() *board3d.Shape }); ok {
		return screen.Shape()
	}
	return w.match.Snapshot().Record.Setup.Shape
}

func (w *window) askNames(now game.Names, rename func(game.Names)) {
	newgame.AskNames(w.nav, now, board3d.X, rename)
}

// startGame renames the players only once the last game is kept under their old names.
func (w *window) startGame(setup game.Setup, players game.Names) {
	w.replaceGame(func() {
		w.match.Start(setup)
		w.match.Rename(players)
	})
}

func (w *window) open(record game.Record) { w.replaceGame(func() { w.match.Open(record) }) }

func (w *window) replaceGame(command func()) {
	mygames.MakeRoom(w.nav, w.match, func() {
		command()
		w.store.SetCurrentShared("")
		w.nav.Go(nav.Game)
	})
}

// start shows the opened game, or else what was left off, or else asks for a new game.
func (w *window) start(opened *game.Record) {
	_, resumed := w.store.Game()
	if opened != nil {
		w.store.SetCurrentShared("")
	}
	if opened != nil || !w.puzzles.Reopen() {
		w.puzzles.Forget()
		w.nav.Go(nav.Game)
	}
	if opened != nil {
		w.open(*opened)
	} else if !resumed && w.nav.Top() == w.play {
		w.nav.Go(nav.NewGame)
	}
	w.backdrop.Stir()
	w.saved()
}

// saved follows each round of saving, which may have failed, or brought in another copy's results.
func (w *window) saved() {
	w.play.Update()
	if w.devices != nil {
		w.devices.saved()
	}
	w.rememberSize()
	var notices []string
	for _, damage := range w.store.TakeDamage() {
		notices = append(notices, words.Error(damage))
	}
	if notices != nil {
		w.nav.Tell(lang.Text("files.damaged"), strings.Join(notices, "\n"))
	}
}

func (w *window) rememberSize() {
	size, stored := w.native.Canvas().Size(), w.store.Settings()
	if !w.touch && size != fyne.NewSize(stored.Width, stored.Height) {
		w.store.ChangeSettings(func(s *store.Settings) { s.Width, s.Height = size.Width, size.Height })
	}
}
