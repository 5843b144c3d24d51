// One column of a diff in QScintilla. Rows get their numbers and colours when they first come into view.
#pragma once

#include "ui/changes/DiffLayout.h"
#include "ui/changes/LineColors.h"

#include <Qsci/qsciscintillabase.h>

#include <QBitArray>

namespace sadna {

class BidiLine;
class EditorDocument;

class DiffEditor : public QsciScintillaBase
{
    Q_OBJECT

public:
    explicit DiffEditor(QWidget *parent = nullptr);

    // The document has the column's text.
    void showColumn(const DiffLayout &layout, qsizetype column, EditorDocument &document,
                    const std::shared_ptr<LineColorCache> &colors);
    void markMatches(const QString &needle);
    // Below a row. A spacer is as tall as its text, and blank.
    void addAnnotation(int row, const QString &text, bool spacer);
    void clearAnnotations();

    int caretRow() const;
    int topRow() const;
    bool isRowInView(int row) const;
    void scrollToRow(int row);
    void select(int row, ByteRange range = {});
    void follow(const DiffEditor &leader);

    // The diff's lines that the selection touches, or the caret's.
    QList<int> selectedLines() const;
    // The first and the last.
    std::pair<int, int> selectedRows() const;
    // Without the text of folds and line-end tags.
    QString selectedText() const;

signals:
    void scrolled();
    void focused();
    void caretMoved();
    void unfoldRequested(int line);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    long send(unsigned message, long first = 0, long second = 0) const;
    void sendText(unsigned message, long first, const QByteArray &text) const;
    void setUpDocument();
    void applyTheme();
    void fitMargin();
    void redecorate();
    void decorateRow(int row);
    void colorLine(long start, int index);
    // Null for a row that Scintilla can draw.
    std::unique_ptr<BidiLine> bidiLineOf(int row) const;
    void paintOver(int row, BidiLine &bidi);
    // Moved to where Scintilla has the character that the user sees under the pointer.
    QMouseEvent forScintilla(const QMouseEvent &event) const;
    QByteArray numbersOf(const ShownLine &line) const;
    QPoint scrollPosition() const;
    int lineAt(int row) const;

    DiffLayout m_layout;
    DiffColumn m_column;
    std::shared_ptr<LineColorCache> m_colors;
    QBitArray m_decorated;
    QList<int> m_annotatedRows;
    QString m_needle;
    QPoint m_knownScroll;
    int m_digits = 1;
};

} // namespace sadna
