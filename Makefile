GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

BUILD_PACKAGES := gcc pkg-config libgl1-mesa-dev libx11-dev libxcursor-dev libxrandr-dev libxinerama-dev libxi-dev libxxf86vm-dev libgl1-mesa-dri \
	libwayland-dev libxkbcommon-dev libegl-dev
TEST_PACKAGES := $(BUILD_PACKAGES) xvfb xdotool poppler-utils

.PHONY: run build test lint bench soak package

run: build
	./bedrest

build:
	@.ci/install-packages $(BUILD_PACKAGES)
	go build -o bedrest .

test:
	@.ci/install-packages $(TEST_PACKAGES)
	go test -p 1 ./...
	go test -p 1 -race ./gui/...

lint:
	@.ci/install-packages $(BUILD_PACKAGES)
	go vet ./...
	go run $(GOLANGCI_LINT) run ./...

# The method is in docs/performance.md.
bench:
	@.ci/install-packages $(TEST_PACKAGES)
	go test -run '^$$' -bench . -benchtime 1x -timeout 30m .
	@# A process each, since one's windows would stay on the next one's heap.
	for name in Handlers Orders RolledRest; do for disk in no-sync disk; do \
		go test -run '^$$' -bench $$name/./$$disk -benchtime 1x ./gui || exit; done; done
	go test -run '^$$' -bench Files -benchtime 1x ./gui
	go test -run '^$$' -bench . -benchtime 48x ./rules/care
	go test -p 1 -run '^$$' -bench . ./rules/calendar ./rules/replay ./persistence/rosters

# The long run: a thousand kills, then a minute of fuzzing for each parser.
soak:
	go test ./persistence -run TestKilled -kills 1000 -timeout 30m -v
	for package in rules/dice rules/calendar persistence/calendars persistence/sheets persistence/rosters; do \
		go test ./$$package -run '^$$' -fuzz . -fuzztime 1m -fuzzminimizetime 2s || exit; done

package:
	@.ci/install-packages $(BUILD_PACKAGES) gcc-mingw-w64-x86-64 xz-utils
	.ci/package
