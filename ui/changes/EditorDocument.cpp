#include "ui/changes/EditorDocument.h"

#include <Qsci/qsciscintillabase.h>

#include <utility>

// Scintilla's interface for background loading. QScintilla implements it, but does not install its header.
class ILoader
{
public:
    virtual int release() = 0;
    virtual int addData(const char *data, std::ptrdiff_t length) = 0;
    virtual void *convertToDocument() = 0;

protected:
    ~ILoader() = default;
};

namespace sadna {

// The editor that makes a loader loses its own line heights, so it must not be one in use.
EditorDocument::EditorDocument()
    : m_loader(static_cast<ILoader *>(QsciScintillaBase().SendScintillaPtrResult(QsciScintillaBase::SCI_CREATELOADER)))
{
}

EditorDocument::~EditorDocument()
{
    if (m_loader)
        m_loader->release();
}

void EditorDocument::append(const QByteArray &text)
{
    m_loader->addData(text.constData(), text.size());
}

void EditorDocument::giveTo(const QsciScintillaBase &editor)
{
    editor.SendScintilla(QsciScintillaBase::SCI_SETDOCPOINTER, 0, m_loader->convertToDocument());
    std::exchange(m_loader, nullptr)->release();
}

} // namespace sadna
