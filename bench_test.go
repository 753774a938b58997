//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"bedrest/persistence"
	"bedrest/persistence/calendars"
	"bedrest/persistence/sheets"
	"bedrest/persistence/sheets/xlsxtest"
	"bedrest/rules/scenario"
)

// These time real binaries, and report medians of their own runs. docs/performance.md gives the method.

func buildBinary(b *testing.B, source string) string {
	binary := filepath.Join(b.TempDir(), "binary")
	if out, err := exec.Command("go", "build", "-o", binary, source).CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return binary
}

func campaignFile(b *testing.B, size scenario.Size) string {
	choice, err := calendars.Builtin("gregorian")
	scenario.Must(b, err)
	path := filepath.Join(b.TempDir(), size.Name+persistence.Extension)
	scenario.Must(b, persistence.Create(b.Context(), path, scenario.Generate(b, choice.Calendar, choice.Today, size, 1)))
	return path
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func since(start time.Time) float64 { return time.Since(start).Seconds() * 1000 }

func (s *screen) spin(what string, done func() bool) {
	for start := time.Now(); !done(); time.Sleep(500 * time.Microsecond) {
		if time.Since(start) > time.Minute {
			s.t.Fatalf("never saw %s", what)
		}
	}
}

// process reads a running program's peak memory in MB, and its CPU time in ms.
func process(b *testing.B, pid int) (peak, cpu float64) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	scenario.Must(b, err)
	_, after, _ := strings.Cut(string(status), "VmHWM:")
	kilobytes, _ := strconv.ParseFloat(strings.Fields(after)[0], 64)
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		cpu += cpuTime(thread)
	}
	return kilobytes / 1024, cpu
}

func BenchmarkWindow(b *testing.B) {
	const runs, idleSeconds = 31, 10
	s, app := newScreen(b), buildBinary(b, ".")
	region := s.framebuffer()
	black := func(pixel []byte) bool { return bytes.Equal(pixel[:3], []byte{0, 0, 0}) }
	// The roster is drawn once a row's HP bar shows; the empty window, once it has any colour.
	roster := func() bool {
		bar, beside := region(18, 251, 1), region(10, 251, 1)
		return !black(region(600, 680, 1)) && !bytes.Equal(bar, beside)
	}
	floor, anything := buildBinary(b, "./testdata/floor"), func() bool { return !black(region(600, 680, 1)) }
	subjects := []struct {
		name    string
		command []string
		drawn   func() bool
		times   []float64
	}{
		{name: "empty", command: []string{floor}, drawn: anything},
		{name: "one-label", command: []string{floor, "Bedrest"}, drawn: anything},
		{name: "usual", command: []string{app, campaignFile(b, scenario.Usual)}, drawn: roster},
		{name: "large", command: []string{app, campaignFile(b, scenario.Large)}, drawn: roster},
	}
	launch := func(i int, while func(pid int)) float64 {
		command, start := s.command(subjects[i].command[0], subjects[i].command[1:]...), time.Now()
		scenario.Must(b, command.Start())
		s.spin("the window", subjects[i].drawn)
		elapsed := since(start)
		while(command.Process.Pid)
		_ = command.Process.Kill()
		_ = command.Wait()
		s.spin("it close", func() bool { return black(region(600, 680, 1)) })
		return elapsed
	}
	for run := range runs + 1 { // interleaved, after one run that warms the caches
		for i := range subjects {
			if elapsed := launch(i, func(int) {}); run > 0 {
				subjects[i].times = append(subjects[i].times, elapsed)
			}
		}
	}
	for i, subject := range subjects {
		b.Run(subject.name, func(b *testing.B) {
			b.ReportMetric(median(subject.times), "launch-ms")
			b.ReportMetric(median(subject.times)/median(subjects[0].times), "x-empty")
			launch(i, func(pid int) {
				time.Sleep(8 * time.Second) // past the first backup
				_, before := process(b, pid)
				time.Sleep(idleSeconds * time.Second)
				peak, after := process(b, pid)
				b.ReportMetric(peak, "peak-MB")
				b.ReportMetric((after-before)/idleSeconds, "idle-cpu-ms/s")
				if subject.command[0] == app {
					timeFrames(b, s, pid)
				}
			})
			b.ReportMetric(0, "ns/op")
		})
	}
}

// timeFrames reports the CPU time of a frame, on the window's thread and on all threads, the software renderer's included.
func timeFrames(b *testing.B, s *screen, pid int) {
	const frames = 40
	s.awaitTitle("Bench - Bedrest")
	s.xdotool("mousemove", "200", "400")
	measure := func(name string, arguments ...string) {
		_, all := process(b, pid)
		own := cpuTime(fmt.Sprintf("/proc/%d/schedstat", pid))
		s.xdotool(arguments...)
		_, allAfter := process(b, pid)
		b.ReportMetric((allAfter-all)/frames, name+"-all-ms")
		b.ReportMetric((cpuTime(fmt.Sprintf("/proc/%d/schedstat", pid))-own)/frames, name+"-thread-ms")
	}
	wheel := []string{"click", "--repeat", strconv.Itoa(frames), "--delay", "100"}
	measure("select", append([]string{"key", "--delay", "150"}, slices.Repeat([]string{"Down", "Up"}, frames/2)...)...)
	measure("scroll", append(wheel, "5")...)
	s.press("ctrl+3")
	measure("scroll-journal", append(wheel, "4")...)
	s.xdotool("mousemove", "1365", "767")
}

// cpuTime reads a thread's CPU time in ms, which is 0 if it has ended.
func cpuTime(schedstat string) float64 {
	stat, err := os.ReadFile(schedstat)
	if err != nil {
		return 0
	}
	nanoseconds, _ := strconv.ParseFloat(strings.Fields(string(stat))[0], 64)
	return nanoseconds / 1e6
}

func BenchmarkCommands(b *testing.B) {
	app := buildBinary(b, ".")
	for _, size := range []scenario.Size{scenario.Usual, scenario.Large, scenario.Huge} {
		b.Run(size.Name, func(b *testing.B) {
			campaign := campaignFile(b, size)
			folder := b.TempDir()
			runs := 5
			in := func(name string) string { return filepath.Join(folder, name) }
			run := func(output string, arguments ...string) float64 {
				out, err := os.Create(in(output))
				scenario.Must(b, err)
				defer out.Close()
				command, start := exec.Command(app, arguments...), time.Now()
				command.Stdout = out
				scenario.Must(b, command.Run())
				return since(start)
			}
			times := map[string][]float64{}
			for i := range runs {
				for _, kind := range []sheets.Kind{sheets.Roster, sheets.Journal} {
					times["export-"+string(kind)] = append(times["export-"+string(kind)], run(string(kind)+".csv", "export", campaign, string(kind)))
				}
				for _, format := range []string{"text", "json", "markdown", "pdf"} {
					times[format] = append(times[format], run("out", "report", campaign, "--format", format))
				}
				times["dm"] = append(times["dm"], run("out", "report", campaign, "--format", "pdf", "--dm"))
				extensions := []string{".csv", ".xlsx"}
				if size == scenario.Huge { // past a workbook's limit
					extensions = extensions[:1]
				} else if i == 0 {
					xlsxtest.Convert(b, in("roster.csv"))
					xlsxtest.Convert(b, in("journal.csv"))
				}
				for _, extension := range extensions {
					run("out", "new", in("new.bedrest"))
					for _, source := range []string{"roster" + extension, "journal" + extension} {
						times["import-"+source] = append(times["import-"+source], run("out", "import", in("new.bedrest"), in(source)))
					}
					scenario.Must(b, os.Remove(in("new.bedrest")))
				}
			}
			for name, values := range times {
				b.ReportMetric(median(values), name+"-ms")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
