//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bedrest/rules/scenario"
)

func zipBomb(t *testing.T) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", Method: zip.Deflate, UncompressedSize64: 2 << 30})
	scenario.Must(t, err)
	scenario.Must(t, archive.Close())
	return packed.Bytes()
}

// Each runs with 400 MB of memory; the minute is only there to catch a hang.
func TestInputPastALimitIsRefused(t *testing.T) {
	folder := t.TempDir()
	run := func(arguments ...string) (string, error) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		command := exec.CommandContext(ctx, "sh", append([]string{"-c", `ulimit -d 400000 && exec bedrest "$@"`, "sh"}, arguments...)...)
		command.Dir = folder
		out, err := command.CombinedOutput()
		return string(out), err
	}
	const journal = "date,character,event,amount\n"
	for name, data := range map[string]string{
		"roster.csv": "name,hp\nA,5", "rows.csv": "name,hp\n" + strings.Repeat("A,1\n", 2_000_100), "wide.csv": "name,hp" + strings.Repeat(",", 5_000_000),
		"dice.csv": journal + "today,A,cure,999999d999", "days.csv": journal + "today,A,activity,100000", "bomb.xlsx": string(zipBomb(t)),
		"huge.csv": "", "huge.json": "", "deep.json": strings.Repeat("[", 1_000_000),
	} {
		scenario.Must(t, os.WriteFile(filepath.Join(folder, name), []byte(data), 0o600))
	}
	for _, command := range []string{"new a.bedrest", "new huge.bedrest", "import a.bedrest roster.csv"} {
		_, err := run(strings.Fields(command)...)
		scenario.Must(t, err)
	}
	for _, name := range []string{"huge.csv", "huge.json", "huge.bedrest"} {
		scenario.Must(t, os.Truncate(filepath.Join(folder, name), 2<<30))
	}
	for command, want := range map[string]string{
		"import a.bedrest huge.csv": "limit of 128 MB", "import a.bedrest rows.csv": "limit of 2000000 rows", "import a.bedrest wide.csv": "limit of 1 MB",
		"import a.bedrest bomb.xlsx": "128 MB unpacked", "import a.bedrest dice.csv": "1 to 100 dice", "import a.bedrest days.csv": "1 to 99999",
		"new b.bedrest --calendar huge.json": "limit of 32 MB", "new b.bedrest --calendar deep.json": "max depth", "new b.bedrest --rules huge.json": "limit of 1 MB",
		"new b.bedrest --start 1000000-01-01": "999999 years", "report a.bedrest --on +999999999": "999999 years", "report huge.bedrest": "limit of 1 GB",
	} {
		if out, err := run(strings.Fields(command)...); err == nil || !strings.Contains(out, want) || strings.Count(out, "\n") != 1 {
			t.Errorf("%s: got %.300q, %v; want %q", command, out, err, want)
		}
	}
	if out, err := run("report", "a.bedrest", "--on", "999999-12-31"); err != nil || !strings.Contains(out, "5/5") {
		t.Errorf("the last day that there is: %q, %v", out, err)
	}
}
