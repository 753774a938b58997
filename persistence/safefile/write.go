package safefile

import (
	"cmp"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// WriteAtomic fills a temporary file and only then gives it its name, so that a failure leaves nothing half written.
func WriteAtomic(path string, replace bool, fill func(temporary *os.File) error) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	old, err := os.Lstat(path)
	exists := err == nil
	if exists && !replace {
		return &Error{path, ErrExists}
	} else if exists && !IsFile(old.Mode()) {
		return &Error{path, errNotAFile}
	}
	temporary, err := createNew(filepath.Join(filepath.Dir(path), ".bedrest-"+strconv.FormatUint(rand.Uint64(), 36)+".tmp"))
	if err != nil {
		return ExplainWrite(path, err)
	}
	defer os.Remove(temporary.Name())
	if exists {
		_ = temporary.Chmod(old.Mode().Perm() | 0o600) // a private file stays private, where the disk has permissions
	}
	err = fill(temporary)
	if err == nil {
		err = temporary.Sync()
	}
	err = cmp.Or(err, temporary.Close())
	if err == nil && !replace {
		err = claim(path)
	}
	if err != nil {
		return ExplainWrite(path, err)
	}
	err = rename(temporary.Name(), path)
	if err != nil && !replace {
		_ = os.Remove(path) // the empty file that claimed the name
	}
	if errors.Is(err, fs.ErrPermission) { // the folder has just taken a file, so it is this one that is held
		return &Error{path, ErrHeld}
	}
	syncFolder(filepath.Dir(path))
	return ExplainWrite(path, err)
}

// rename is a variable so that a test can fail it as Windows does.
var rename = os.Rename

// IsFile holds for a regular file, and for a cloud placeholder on Windows, which Go calls irregular.
func IsFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

// reservedName matches the names of devices, which Windows refuses whatever follows a dot.
var reservedName = regexp.MustCompile(`(?i)^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[0-9¹²³]) *(\.|$)`)

func createNew(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// claim takes a name that nobody else has.
func claim(path string) error {
	file, err := createNew(path)
	if err != nil {
		return err
	}

	return file.Close()
}

// syncFolder makes a new name outlast a power cut, where the system can; Windows cannot.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// Exists reports whether anything has a path.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// FileName turns a campaign's name into one that every system allows for a file.
func FileName(name, extension string) string {
	safe := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`<>:"/\|?*`, r) || r < ' ' {
			return '-'
		}
		return r
	}, name)
	const mostBytes = 200
	safe = strings.Trim(strings.ToValidUTF8(safe[:min(len(safe), mostBytes)], ""), ". ")
	return reservedName.ReplaceAllString(safe, "${1}_$2") + extension
}

// FreePath numbers a name until no file in a folder has it.
func FreePath(folder, name, extension string) string {
	path := filepath.Join(folder, FileName(name, extension))
	for n := 2; Exists(path); n++ {
		path = filepath.Join(folder, FileName(name, " "+strconv.Itoa(n)+extension))
	}
	return path
}
