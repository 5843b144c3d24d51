// What the next request holds, item by item and the largest first, with the way to make it smaller.
#pragma once

#include "agentlib/loop/ContextSize.h"

#include <QDialog>

class QLineEdit;

namespace sadna {

class PlainLabel;
class StyledTextView;

class ContextInspector : public QDialog
{
    Q_OBJECT

public:
    // `limit` is the model's context in tokens, or 0 if that is unknown.
    ContextInspector(const ConversationState &state, qint64 limit, bool canCompact);

signals:
    void compactionRequested(const QString &focus);

private:
    class List;

    void showItems(const QList<ContextItem> &items, qint64 counted, qint64 limit);
    void showText(const ContextItem &item);

    PlainLabel *m_total;
    PlainLabel *m_kinds;
    List *m_list;
    StyledTextView *m_text;
    QLineEdit *m_focus;
};

} // namespace sadna
