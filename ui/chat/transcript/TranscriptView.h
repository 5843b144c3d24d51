// The chat as one painted view: selecting, copying, folding and opening links, by mouse and by keyboard.
#pragma once

#include "ui/chat/transcript/RowArea.h"
#include "ui/chat/transcript/Selection.h"

#include <QElapsedTimer>

namespace sadna {

class TranscriptView : public RowArea
{
    Q_OBJECT

public:
    explicit TranscriptView(QWidget *parent = nullptr);

    void setTranscript(Transcript *transcript) override;

    std::optional<RowId> currentRow() const { return m_current; }
    // Marks the row and scrolls to it.
    void setCurrentRow(std::optional<RowId> id);
    // For a row that the reader is at already: nothing scrolls and nothing is announced.
    void keepCurrentRow(RowId id) { m_current = id; }
    void toggle(RowId id);

    // For the context menu. They act on the row of the last eventSelected().
    void setRowActions(const QList<QAction *> &actions) { m_rowActions = actions; }

    Selection selection() const { return m_selection; }
    // Selects it and scrolls to it.
    void showSelection(const Selection &selection);
    QString selectedText() const;

public slots:
    void selectAll();
    // The selection, or else the current row.
    void copy();

signals:
    void stepSelected(qsizetype stepIndex);
    void eventSelected(qint64 seq);
    void fileRequested(const QString &path, int line);

protected:
    void paintEvent(QPaintEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    // What a click at some point would act on.
    struct Target {
        std::optional<RowId> row;
        bool folds = false;
        int copyButton = -1;
        QUrl link;

        bool isClickable() const { return folds || copyButton >= 0 || !link.isEmpty(); }
        bool operator==(const Target &) const = default;
    };

    Target targetAt(QPoint position) const;
    Selection unitAt(QPoint position) const;
    void hover(const Target &target);
    void click(const Target &target);
    void openLink(const QUrl &link);
    void beginSelection(QPoint position, SelectionUnit unit);
    void dragSelection();
    void moveCurrent(bool down, bool selecting);
    void choose(RowId id);
    QString codeOf(const ShownRow &row, int box) const;

    QList<QAction *> m_rowActions;
    Selection m_selection;
    Selection m_anchor; // what the press selected, which dragging extends
    SelectionUnit m_unit = SelectionUnit::Character;
    std::optional<RowId> m_current;
    bool m_showsCurrent = false;

    QPoint m_pressPosition;
    QPoint m_pointer;
    Target m_pressed;
    Target m_hovered;
    Target m_copied;
    bool m_dragging = false;
    QElapsedTimer m_sinceDoubleClick;
    QTimer m_autoScroll;
    QTimer m_copiedMark;
};

} // namespace sadna
