package control

import "lifeboat/app/internal/protocol"

// MaxFileSize is the largest file, in bytes, that the page reads.
const MaxFileSize = 128 << 20

// Open replaces the world with a file's.
func (p *Page) Open(name string, data []byte) {
	p.host.ShowDialog(NoDialog)
	p.host.Send(protocol.Open{Source: name, Data: data})
}

func (p *Page) pickFile() { p.host.PickFile() }

// save takes a protocol.Save's format.
func (p *Page) save(format string) error {
	if format != "" {
		p.host.ShowDialog(NoDialog)
	}
	p.host.Send(protocol.Save{Format: format})
	return nil
}
