// Finds text in the conversation and selects it. A folded row is open for as long as it has the match.
#pragma once

#include "ui/Controls.h"
#include "ui/chat/transcript/Selection.h"

#include <QPointer>
#include <QTimer>

class QLineEdit;

namespace sadna {

class TranscriptView;

class FindBar : public Strip
{
    Q_OBJECT

public:
    FindBar(TranscriptView *view, QWidget *parent);

    void open();
    // From the last match, round the end if need be. The first search goes up from the bottom of the view.
    void find(bool downwards);

    // Selects the text in the rows of an event, which begin at `first`, and leaves the bar shut. Returns its row.
    std::optional<RowId> showIn(RowId first, const QString &text);

signals:
    void closed();

protected:
    bool event(QEvent *event) override;

private:
    void start(bool downwards, bool mayStay);
    void seek(const QString &text, bool downwards);
    void searchOn();
    std::optional<Selection> matchIn(RowId id, const std::optional<RowPoint> &beyond) const;
    RowId enter(RowId id);
    void refold(std::optional<RowId> &item);
    void close();

    TranscriptView *m_view;
    QLineEdit *m_field;
    PlainLabel *m_status;
    QTimer m_slice;
    // Of the search in progress:
    QPointer<Transcript> m_transcript;
    QString m_wanted;
    QStringList m_words;
    std::optional<RowId> m_entered;       // the item that is being searched
    std::optional<RowId> m_openedToLook;  // that item, if the search unfolded it
    std::optional<RowId> m_openedAtMatch; // likewise for the last match
    RowId m_row;
    std::optional<RowPoint> m_beyond;
    bool m_downwards = false;
    bool m_hasWrapped = false;
};

} // namespace sadna
