# `make run` and `make test` need only Go and make: they see to the rest.

# OpenGL ES draws the same window on Linux, and builds several times sooner.
WINDOW_TAGS := $(if $(filter Linux,$(shell uname -s)),gles)
TEST_TAGS   := ci,migrated_fynedo
WEB_TAGS    := no_emoji,release,migrated_fynedo
PORT        ?= 8080
LANGUAGES   ?= de,ru
PLATFORMS   := linux windows darwin android ios iossimulator web

.PHONY: run phone test race lint lint-native lint-web e2e platforms bench fuzz screenshots gallery web portability $(PLATFORMS:%=package-%)

run:
	@.scripts/needs build
	go run -tags "$(WINDOW_TAGS)" . $(ARGS)

# Fyne's phone driver, in a desktop window.
phone:
	@.scripts/needs build
	go run -tags "$(WINDOW_TAGS),mobile" .

# `make lint` vets the code, so the tests do not.
test:
	@.scripts/needs build
	go test -vet=off -tags $(TEST_TAGS) ./...

# The race detector makes a search ten times slower, and can find nothing on one goroutine. So it runs the packages
# that start goroutines or are called from several, and of the commands and searches only the tests that do.
CONCURRENT := ./game ./game/gamefile ./game/match ./game/storage ./game/store ./ui ./ui/internal/jobs \
	./ui/internal/remote/guest ./ui/internal/remote/host ./ui/internal/sound \
	$(addprefix ./ui/internal/screens/,analysis files play puzzles review sidegames)
RACE := go test -vet=off -race -short -tags $(TEST_TAGS)
race:
	@.scripts/needs build
	$(RACE) $(CONCURRENT)
	$(RACE) -run 'Threads|Host|CtrlC|AtOnce|Dialogues|Gomocup|Stopped' \
		./ui/cli ./player/engine ./player/engine/internal/table ./player/engine/internal/qubic/shrink

STATICCHECK := .build/bin/staticcheck
$(STATICCHECK): Makefile
	GOBIN=$(CURDIR)/.build/bin go install honnef.co/go/tools/cmd/staticcheck@v0.8.2

lint: lint-native lint-web

lint-native: $(STATICCHECK)
	@.scripts/needs build
	@test -z "$$(gofmt -l .)" || { echo "gofmt would change:"; gofmt -l .; exit 1; }
	go vet -tags $(TEST_TAGS) ./...
	go vet -tags "$(WINDOW_TAGS),e2e,platforms" ./...
	$(STATICCHECK) -tags $(TEST_TAGS) ./...
	$(STATICCHECK) -tags "$(WINDOW_TAGS),e2e,platforms" ./...

lint-web: $(STATICCHECK)
	GOOS=js GOARCH=wasm go vet -tags $(WEB_TAGS) . ./game/storage ./player/engine/internal/clock ./ui/launch \
		./ui/internal/web/browser ./ui/internal/web/fontfallback ./ui/internal/screens/files
	GOOS=js GOARCH=wasm $(STATICCHECK) -tags $(WEB_TAGS) -tests=false ./...

# What can be checked of other systems without their tools. The last line vets for 32 bits, which needs no optimising.
TARGETS := android/arm64 android/arm ios/arm64 darwin/arm64 windows/amd64
portability:
	go run ./ui/internal/tools/typecheck $(TARGETS)
	go run ./ui/internal/tools/typecheck -tags sound,accessibility $(TARGETS)
	GOOS=linux GOARCH=arm CGO_ENABLED=0 go vet -gcflags='all=-N -l' ./board3d/... ./player/... ./game/...

# Whole games in a real window and in a real browser. Each test often waits, so three keep two cores busy.
e2e: package-web
	@.scripts/needs build window browser
	go test -count=1 -timeout 20m -parallel 3 -tags e2e ./ui/e2e

# Other browsers, Wayland, a screen reader and the sound card. These are too slow for every change.
platforms: package-web
	@.scripts/needs build window browser platforms
	go test -count=1 -timeout 30m -parallel 1 -tags e2e,platforms -run Platform ./ui/e2e

bench: package-web
	@.scripts/needs build window browser
	go test -p 1 -run '^$$' -bench . -timeout 1h -tags $(TEST_TAGS) ./...
	go test -run '^$$' -bench . -benchtime 1x -tags e2e ./ui/e2e

fuzz:
	go test -run '^$$' -fuzz . -fuzztime 2m -fuzzminimizetime 1s ./board3d
	go test -run '^$$' -fuzz . -fuzztime 2m -fuzzminimizetime 1s ./game
	go test -run '^$$' -fuzz . -fuzztime 2m -fuzzminimizetime 1s ./game/variation
	go test -run '^$$' -fuzz FuzzSGF -fuzztime 2m -fuzzminimizetime 1s ./game/internal/foreign
	go test -run '^$$' -fuzz FuzzList -fuzztime 2m -fuzzminimizetime 1s ./game/internal/foreign
	go test -run '^$$' -fuzz FuzzPiskvork -fuzztime 2m -fuzzminimizetime 1s ./game/internal/foreign

# Every screen and dialog, in every theme and at five sizes, on contact sheets.
gallery:
	@.scripts/needs build
	mkdir -p .build/gallery
	go test -count=1 -tags $(TEST_TAGS) ./ui -run 'TestGallery/$(SCENES)' -languages $(LANGUAGES) -gallery $(CURDIR)/.build/gallery
	@echo "The sheets are in .build/gallery"

screenshots:
	@.scripts/needs build window
	go test -count=1 -tags e2e ./ui/e2e -run Screenshots -screenshots $(CURDIR)/docs/images

web: package-web
	go run ./ui/internal/web/site serve .build/web/wasm localhost:$(PORT)

$(PLATFORMS:%=package-%): package-%:
	@.scripts/package $*
