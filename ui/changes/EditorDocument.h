// The text of a QScintilla editor, filled on another thread so that a large one does not stall the window.
#pragma once

#include <QByteArray>

class ILoader;
class QsciScintillaBase;

namespace sadna {

class EditorDocument
{
public:
    // On the window's thread.
    EditorDocument();
    ~EditorDocument();
    Q_DISABLE_COPY_MOVE(EditorDocument)

    // On any one thread.
    void append(const QByteArray &text);
    // Replaces the editor's document, and with it what is set for a document, such as the tab width. Call it once.
    void giveTo(const QsciScintillaBase &editor);

private:
    ILoader *m_loader;
};

} // namespace sadna
