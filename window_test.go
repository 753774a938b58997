//go:build linux

package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"bedrest/persistence"
	"bedrest/persistence/sample"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/scenario"
)

// screen is a private X server, and a home folder with nothing in it.
type screen struct {
	t    testing.TB
	home string
	env  []string
}

func newScreen(t testing.TB) *screen {
	t.Helper()
	if testing.Short() {
		t.Skip("needs Xvfb and xdotool")
	}
	home := t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset", "-fbdir", home)
	out, err := server.StdoutPipe()
	scenario.Must(t, err)
	scenario.Must(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	display, err := bufio.NewReader(out).ReadString('\n')
	scenario.Must(t, err)
	return &screen{t, home, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "LANG=C.UTF-8", "DISPLAY=:" + strings.TrimSpace(display)}}
}

func (s *screen) command(name string, arguments ...string) *exec.Cmd {
	command := exec.Command(name, arguments...)
	command.Env = s.env
	return command
}

func (s *screen) xdotool(arguments ...string) {
	s.t.Helper()
	if out, err := s.command("xdotool", arguments...).CombinedOutput(); err != nil {
		s.t.Fatalf("xdotool %v: %v: %s", arguments, err, out)
	}
}

func (s *screen) press(keys ...string) {
	s.xdotool(append([]string{"key", "--delay", "40"}, keys...)...)
}

// write types text, with \t for Tab and \n for Enter.
func (s *screen) write(text string) {
	s.xdotool("type", "--delay", "20", "--", strings.ReplaceAll(text, "\n", "\r"))
}

// framebuffer maps the screen, so that a frame is seen within a millisecond of being drawn.
func (s *screen) framebuffer() (region func(x, y, width int) []byte) {
	file, err := os.Open(filepath.Join(s.home, "Xvfb_screen0"))
	scenario.Must(s.t, err)
	defer file.Close()
	info, err := file.Stat()
	scenario.Must(s.t, err)
	image, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	scenario.Must(s.t, err)
	const bytesPerLineAt = 48 // in the XWD header
	stride := int(binary.BigEndian.Uint32(image[bytesPerLineAt:]))
	pixels := image[len(image)-768*stride:]
	return func(x, y, width int) []byte { return slices.Clone(pixels[y*stride+4*x:][:4*width]) }
}

func (s *screen) await(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("never saw %s", what)
		}
	}
	time.Sleep(300 * time.Millisecond) // on a busy machine, a progress dialog may still be closing
}

func (s *screen) awaitTitle(title string) {
	s.t.Helper()
	s.await("a window titled "+title, func() bool {
		return s.command("xdotool", "search", "--onlyvisible", "--name", "^"+title+"$", "windowfocus", "--sync").Run() == nil
	})
}

// launch starts Bedrest, and returns a function that quits it from the keyboard.
func (s *screen) launch(title string, arguments ...string) (quit func()) {
	s.t.Helper()
	app := s.command("bedrest", arguments...)
	app.Stderr = os.Stderr
	scenario.Must(s.t, app.Start())
	s.t.Cleanup(func() { _ = app.Process.Kill() })
	s.awaitTitle(title)
	return func() {
		s.press("ctrl+q")
		scenario.Must(s.t, app.Wait())
	}
}

func (s *screen) awaitCampaign(path, what string, done func(*rules.Campaign) bool) {
	s.t.Helper()
	s.await(what, func() bool {
		c, err := persistence.Read(path)
		return err == nil && done(c)
	})
}

func aldric(c *rules.Campaign) replay.State {
	if h := c.Named("Aldric"); h != nil {
		return h.On(c.Today)
	}
	return replay.State{}
}

func TestAWeekInBedByKeyboardAlone(t *testing.T) {
	s := newScreen(t)
	path := filepath.Join(s.home, "Bedrest", "Keep"+persistence.Extension)
	quit := s.launch("Bedrest")
	s.press("ctrl+n")
	s.write("Keep\n")
	s.awaitTitle("Keep - Bedrest")
	s.press("ctrl+shift+n")
	s.write("Aldric\t10\n")
	s.awaitCampaign(path, "Aldric", func(c *rules.Campaign) bool { return aldric(c).HP == 10 })
	s.write("-12\n")
	s.awaitCampaign(path, "him dying at -2", func(c *rules.Campaign) bool { return aldric(c).HP == -2 })
	s.press("ctrl+b", "Return")
	s.awaitCampaign(path, "him bound", func(c *rules.Campaign) bool { return aldric(c).Condition == journal.Coma })
	s.press("ctrl+t")
	s.write("+8\n")
	upAtOne := func(c *rules.Campaign) bool {
		state := aldric(c)
		return state.IsUp() && state.HP == 1 && state.RestDays == 7
	}
	s.awaitCampaign(path, "eight days pass", upAtOne)
	quit()

	quit = s.launch("Keep - Bedrest")
	s.awaitCampaign(path, "him up at 1 HP", upAtOne)
	s.press("ctrl+z")
	s.awaitCampaign(path, "the advance undone", func(c *rules.Campaign) bool { return aldric(c).Condition == journal.Coma })
	s.press("ctrl+y")
	s.awaitCampaign(path, "the advance redone", upAtOne)
	quit()
}

// A sketch reuses its rectangles and texts from frame to frame, which only the real painter shows.
func TestARedrawLooksLikeAFreshDraw(t *testing.T) {
	s := newScreen(t)
	c, err := sample.Campaign()
	scenario.Must(t, err)
	path, title := filepath.Join(s.home, "Sample"+persistence.Extension), c.Settings.Name+" - Bedrest"
	scenario.Must(t, persistence.Create(t.Context(), path, c))
	region := s.framebuffer()
	view := func() (pixels []byte) {
		for y := 200; y < 600; y++ {
			pixels = append(pixels, region(0, y, 1340)...)
		}
		return pixels
	}
	s.xdotool("mousemove", "1365", "767")
	quit := s.launch(title, path)
	s.press("Down")
	s.write("-1\n")
	s.awaitCampaign(path, "the wound", func(now *rules.Campaign) bool { return len(now.Journal()) > len(c.Journal()) })
	s.press("Up")
	var redrawn []byte
	s.await("the window settle", func() bool {
		time.Sleep(time.Second)
		last := redrawn
		redrawn = view()
		return bytes.Equal(last, redrawn)
	})
	quit()

	quit = s.launch(title, path)
	s.await("the same picture", func() bool { return bytes.Equal(view(), redrawn) })
	quit()
}
