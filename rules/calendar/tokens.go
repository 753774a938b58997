package calendar

import (
	"regexp"
	"strconv"
	"strings"
)

// token is a number or a lower-case word of a typed date.
type token struct {
	word   string // empty for a number
	number int
	// padded marks a number such as 0002, which can only be a year.
	padded bool
}

var (
	tokenPattern  = regexp.MustCompile(`(?:^|[\s,])-\d+|\d+(?:st|nd|rd|th)\b|\d+|[\pL\pM\pS]+`)
	paddedPattern = regexp.MustCompile(`^-?0\d{2,}$`)
	// Apostrophes and accents are the first things a typist drops.
	plainLetters = strings.NewReplacer("'", "", "’", "", "`", "", "−", "-", "\u00a0", " ",
		"á", "a", "à", "a", "â", "a", "ä", "a", "é", "e", "è", "e", "ê", "e", "ë", "e", "í", "i", "î", "i", "ï", "i",
		"ó", "o", "ô", "o", "ö", "o", "ú", "u", "û", "u", "ü", "u", "ñ", "n", "ç", "c")
)

func tokenize(text string) []token {
	var tokens []token
	for _, word := range tokenPattern.FindAllString(plainLetters.Replace(strings.ToLower(text)), -1) {
		word = strings.Trim(word, ", \t\r\n\f")
		if first := word[0]; first != '-' && (first < '0' || first > '9') {
			tokens = append(tokens, token{word: word})
			continue
		}
		// Out of range, ParseInt gives the nearest 32-bit number, which no calendar accepts.
		number, _ := strconv.ParseInt(strings.TrimRight(word, "stndrh"), 10, 32)
		tokens = append(tokens, token{number: int(number), padded: paddedPattern.MatchString(word)})
	}
	return tokens
}

// fit says how well typed words match a name.
type fit int

const (
	noFit fit = iota
	abbreviated
	exact
)

// match compares a name with the start of the typed tokens.
func match(name, typed []token) fit {
	if len(name) == 0 || len(name) > len(typed) {
		return noFit
	}
	result := exact
	for i, want := range name {
		switch got := typed[i]; {
		case got == want:
		case got.word != "" && strings.HasPrefix(want.word, got.word):
			result = abbreviated
		default:
			return noFit
		}
	}
	return result
}

// numbersIn returns the numbers among tokens that hold nothing else but filler words.
func numbersIn(tokens []token) (numbers []token, ok bool) {
	for _, t := range tokens {
		switch t.word {
		case "":
			numbers = append(numbers, t)
		case "the", "of", "in", "year", "day":
		default:
			return nil, false
		}
	}
	return numbers, true
}
