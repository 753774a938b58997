package report

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	messageLimit = 2000 // Discord's, in UTF-16 units
	partLabel    = len("**Part 9999 of 9999**\n")
)

// escaper keeps a name from turning into formatting or a link. A zero-width space after @ keeps it from pinging anyone.
var escaper = strings.NewReplacer(
	`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`, "#", `\#`, "<", `\<`, ">", `\>`,
	"[", `\[`, "]", `\]`, "&", `\&`, "://", `\://`, "@", "@\u200b",
)

// emojiStart finds a colon that could open :skull: or :-). A backslash does not stop Discord from replacing those.
var emojiStart = regexp.MustCompile(`:([^\s/:])`)

func escape(text string) string {
	return emojiStart.ReplaceAllString(escaper.Replace(text), ":\u200b$1")
}

// Chat writes the handout as Markdown with no tables, in as many messages as Discord needs.
func (h *Handout) Chat() []string { return intoMessages(chat(h.Lines())) }

func chat(handout []Line) (lines []string) {
	const longest = 900 // letters, each of which may take two units or an escape
	for i, line := range handout {
		line.Rest = fmt.Sprintf("%.*s", longest-utf8.RuneCountInString(line.Lead), line.Rest)
		switch lead := "**" + escape(line.Lead) + "**"; {
		case line.Lead == "":
			lines = append(lines, plainLine(line.Rest))
		case line.Rest == "" && i > 0:
			lines = append(lines, "\n"+lead)
		case line.Rest == "":
			lines = append(lines, lead)
		default:
			lines = append(lines, "- "+lead+escape(line.Rest))
		}
	}
	return lines
}

// plainLine also keeps a line that starts with a party's name from becoming a list.
func plainLine(text string) string {
	text = escape(text)
	if strings.ContainsAny(text[:1], "+-=0123456789") {
		return "\u200b" + text
	}
	return text
}

func intoMessages(lines []string) []string {
	var (
		messages []string
		used     = messageLimit
	)
	for _, line := range lines {
		length := len(utf16.Encode([]rune(line))) + 1
		used += length
		if used > messageLimit-partLabel {
			messages, used = append(messages, line), length
		} else {
			messages[len(messages)-1] += "\n" + line
		}
	}
	for i := 1; i < len(messages); i++ {
		messages[i] = fmt.Sprintf("**Part %d of %d**\n%s", i+1, len(messages), messages[i])
	}
	return messages
}
