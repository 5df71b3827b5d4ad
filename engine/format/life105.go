package format

const life105Signature = "#Life 1.05"

// readLife105 reads blocks of rows, each placed by a "#P x y" line. The rows are those of plaintext.
func readLife105(in *input) (Document, error) {
	in.next() // the signature
	return readPicture(in, true)
}

func (r *pictureReader) readTagged(line []byte) (err error) {
	switch tag, text := cutTag(line); {
	case tag == "#P" && text == "":
		r.inBlocks, r.pen.X, r.pen.Y = true, 0, 0
	case tag == "#P":
		r.inBlocks = true
		r.pen, err = parsePoint(text)
	default:
		err = r.readLifeTag(line)
		r.canvas.setGrid(r.doc.Grid)
	}
	return err
}

// readLifeTag reads a # line that means the same in Life 1.05 and 1.06.
func (r *reader) readLifeTag(line []byte) error {
	switch tag, text := cutTag(line); {
	case tag == "#R" || tag == "#r" && len(line) > 2 && isSpace(line[2]):
		return r.setRule(text)
	case tag == "#N" && text == "": // "normal" rules, which are the default
	default:
		r.readComment(line)
	}
	return nil
}
