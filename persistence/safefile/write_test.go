package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestAFileThatIsHeldOpenIsNamedAndNothingIsLeft(t *testing.T) {
	rename = func(from, to string) error {
		return &os.LinkError{Op: "rename", Old: from, New: to, Err: fs.ErrPermission}
	}
	t.Cleanup(func() { rename = os.Rename })
	folder := t.TempDir()
	err := WriteAtomic(filepath.Join(folder, "roster.csv"), false, func(*os.File) error { return nil })
	if left, _ := os.ReadDir(folder); !errors.Is(err, ErrHeld) || len(left) > 0 {
		t.Errorf("got %v, and left %v", err, left)
	}
}

func TestNamesThatWindowsReservesAreAvoided(t *testing.T) {
	for name, want := range map[string]string{"Con": "Con_.csv", "nul.old": "nul_.old.csv", "COM1": "COM1_.csv", "Conan": "Conan.csv", "a/b?": "a-b-.csv"} {
		if got := FileName(name, ".csv"); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestACloudPlaceholderIsAFile(t *testing.T) {
	if !IsFile(fs.ModeIrregular|0o666) || IsFile(fs.ModeIrregular|fs.ModeDir) || IsFile(fs.ModeNamedPipe) {
		t.Error("only a plain or an irregular file is a file")
	}
}

func TestAPrivateFileStaysPrivateWhenItIsReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sheet.pdf")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), WriteAtomic(path, true, func(*os.File) error { return nil })); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Error(info.Mode(), err)
	}
}
