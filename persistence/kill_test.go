package persistence_test

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"bedrest/persistence"
	"bedrest/persistence/sheets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/scenario"
)

var kills = flag.Int("kills", 40, "how many times TestKilled kills the writer")

const writerPath = "BEDREST_TEST_WRITER"

// Started with writerPath set, the test binary writes until it is killed.
func TestMain(m *testing.M) {
	if path := os.Getenv(writerPath); path != "" {
		fmt.Fprintln(os.Stderr, writeForever(path))
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// Each change moves today on by one, and replaces all the notes with that day's: an import of 3,000 on every fourth day, or else 2.
func notesFor(day calendar.Day) int { return map[bool]int{true: 3000, false: 2}[day%4 == 0] }

func writeForever(path string) error {
	file, err := persistence.Open(path)
	for err == nil {
		err = file.Update(context.Background(), func(c *rules.Campaign) (rules.Change, error) {
			day := c.Today + 1
			table, err := sheets.ParseText("notes", []byte("date,character,event,note\n"+strings.Repeat(fmt.Sprintf("%d,,note,Day %d\n", day, day), notesFor(day))))
			if err != nil {
				return rules.Change{}, err
			}
			read, err := sheets.Read(c, table, sheets.Detect(table), sheets.Answers{})
			for _, old := range c.DayNotes(c.Today) {
				read.Change.Remove = append(read.Change.Remove, old.Moment)
			}
			read.Change.Today = &day
			return read.Change, err
		})
		if err == nil {
			fmt.Println(file.Campaign().Today)
		}
	}
	return err
}

func TestKilledAtRandomMomentsLosesNothing(t *testing.T) {
	random, midWrite := rand.New(rand.NewPCG(1, 2)), 0
	var path string
	for kill := range *kills {
		if kill%50 == 0 {
			path = create(t, "killed.bedrest")
		}
		writer := exec.Command(os.Args[0])
		writer.Env, writer.Stderr = append(os.Environ(), writerPath+"="+path), os.Stderr
		out, err := writer.StdoutPipe()
		scenario.Must(t, err)
		scenario.Must(t, writer.Start())
		acknowledged, lines := 0, bufio.NewScanner(out)
		for first := true; lines.Scan(); first = false {
			acknowledged, _ = strconv.Atoi(lines.Text())
			if first {
				time.AfterFunc(time.Duration(random.IntN(120_000))*time.Microsecond, func() { _ = writer.Process.Kill() })
			}
		}
		_ = writer.Wait()
		if writer.ProcessState.Exited() {
			t.Fatal("the writer stopped by itself")
		}
		if _, err := os.Stat(path + "-journal"); err == nil {
			midWrite++
		}
		checkWhole(t, path, calendar.Day(acknowledged))
	}
	t.Logf("%d of %d kills came in the middle of a write", midWrite, *kills)
	if midWrite == 0 {
		t.Error("so nothing was tested")
	}
}

func checkWhole(t *testing.T, path string, acknowledged calendar.Day) {
	t.Helper()
	file, err := persistence.Open(path)
	scenario.Must(t, err)
	defer file.Close()
	today := file.Campaign().Today
	if today != acknowledged && today != acknowledged+1 {
		t.Fatalf("day %d was acknowledged, and the file has day %d", acknowledged, today)
	}
	for _, flip := range []func(context.Context, *rules.Campaign) error{file.Undo, file.Redo} {
		const otherEntries = 2
		if c := file.Campaign(); c.Today > 1 && (len(c.DayNotes(c.Today)) != notesFor(c.Today) || len(c.Journal()) != notesFor(c.Today)+otherEntries) {
			t.Fatalf("day %d is half applied, with %d entries", c.Today, len(c.Journal()))
		}
		scenario.Must(t, flip(t.Context(), file.Campaign()))
	}
}
