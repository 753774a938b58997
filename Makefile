GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

BUILD_PACKAGES := gcc pkg-config libgl1-mesa-dev libx11-dev libxcursor-dev libxrandr-dev libxinerama-dev libxi-dev libxxf86vm-dev libgl1-mesa-dri
TEST_PACKAGES := $(BUILD_PACKAGES) xvfb xdotool poppler-utils

.PHONY: run build test lint

run: build
	./bedrest

build:
	@.ci/install-packages $(BUILD_PACKAGES)
	go build -o bedrest .

test:
	@.ci/install-packages $(TEST_PACKAGES)
	go test -p 1 ./...

lint:
	@.ci/install-packages $(BUILD_PACKAGES)
	go vet ./...
	go run $(GOLANGCI_LINT) run ./...
