#include "ui/cost/ContextInspector.h"

#include "agentlib/core/Text.h"
#include "ui/Controls.h"
#include "ui/RowPainter.h"
#include "ui/RowView.h"
#include "ui/cost/Gauge.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/Formatting.h"
#include "ui/timeline/StyledTextView.h"

#include <QLineEdit>
#include <QSplitter>
#include <QStringListModel>
#include <QtConcurrentRun>

namespace sadna {
namespace {

QString contextKindName(ContextItem::Kind kind)
{
    using enum ContextItem::Kind;
    switch (kind) {
    case System:
        return ContextInspector::tr("System prompt");
    case Tool:
        return ContextInspector::tr("Tool definition");
    case Message:
        return ContextInspector::tr("Message");
    case Reply:
        return ContextInspector::tr("Reply");
    case Thinking:
        return ContextInspector::tr("Thinking");
    case Call:
        return ContextInspector::tr("Tool call");
    case Result:
        return ContextInspector::tr("Tool result");
    case Attachment:
        break;
    }
    return ContextInspector::tr("Attachment");
}

QString sharesByKind(const QList<ContextItem> &items, qint64 total)
{
    QMap<ContextItem::Kind, qint64> sums;
    for (const ContextItem &item : items)
        sums[item.kind] += item.tokens;
    QList<ContextItem::Kind> kinds = sums.keys();
    std::ranges::sort(kinds, std::greater(), [&](ContextItem::Kind kind) { return sums.value(kind); });
    QStringList shares;
    for (const ContextItem::Kind kind : std::as_const(kinds))
        shares.append(u"%1 %L2%"_s.arg(contextKindName(kind)).arg(qRound(100.0 * double(sums[kind]) / double(total))));
    return shares.join(u" · "_s);
}

} // namespace

class ContextInspector::List : public RowView
{
public:
    List() { setModel(m_texts); }

    void setItems(const QList<ContextItem> &newItems)
    {
        items = newItems;
        QStringList texts;
        for (const ContextItem &item : newItems)
            texts.append(QStringList{contextKindName(item.kind), item.label, formatTokens(item.tokens)}.join(u", "_s));
        m_texts->setStringList(texts);
    }

    QList<ContextItem> items;

protected:
    void paintRow(QPainter &painter, const QRect &area, int row) override
    {
        const ContextItem &item = items.at(row);
        const int letter = fontMetrics().averageCharWidth();
        RowPainter pieces(painter, area.adjusted(12, 0, -12, 0));
        pieces.startText(contextKindName(item.kind), smallFont(), Color::Muted, 16 * letter);
        pieces.endText(formatTokens(item.tokens), smallFont(), Color::Text, 7 * letter);
        Gauge::paint(painter, pieces.takeEnd(90), double(item.tokens) / double(items.at(0).tokens), Color::Accent);
        pieces.takeEnd(10);
        pieces.startText(revealInvisible(item.label), uiFont(), Color::Text);
    }

private:
    QStringListModel *m_texts = new QStringListModel(this);
};

ContextInspector::ContextInspector(const ConversationState &state, qint64 limit, bool canCompact)
    : m_total(new PlainLabel), m_kinds(new PlainLabel({}, Color::Muted)), m_list(new List), m_text(new StyledTextView),
      m_focus(new QLineEdit)
{
    setObjectName("contextInspector");
    setWindowTitle(tr("What the next request holds"));
    m_total->setObjectName("contextTotal");
    m_total->setWordWrap(true);
    m_kinds->setFont(smallFont());
    m_kinds->setWordWrap(true);
    m_list->setObjectName("contextItems");
    m_list->setAccessibleName(tr("Items by estimated size"));
    m_text->setObjectName("contextText");
    m_text->setAccessibleName(tr("Text of the item"));
    m_focus->setObjectName("compactionFocus");
    m_focus->setPlaceholderText(tr("What the summary should dwell on (optional)"));
    m_focus->setAccessibleName(m_focus->placeholderText());

    auto *heading = new Strip;
    auto *lines = new QVBoxLayout;
    lines->setContentsMargins(0, 6, 6, 6);
    lines->addWidget(m_total);
    lines->addWidget(m_kinds);
    heading->row()->addLayout(lines);
    auto *panes = new QSplitter(Qt::Vertical);
    panes->setChildrenCollapsible(false);
    panes->addWidget(m_list);
    panes->addWidget(m_text);
    auto *compact = new QPushButton(tr("&Summarise now"));
    compact->setObjectName("summarise");
    compact->setToolTip(tr("The model goes on from a summary of the turns so far. The log keeps all of them."));
    compact->setAutoDefault(false);
    auto *close = new QPushButton(tr("Close"));
    close->setAutoDefault(false);
    auto *foot = new Strip(Color::Panel, Qt::TopEdge);
    foot->row()->setContentsMargins(12, 9, 12, 8);
    foot->row()->setSpacing(8);
    for (QWidget *control : std::initializer_list<QWidget *>{m_focus, compact, close}) {
        control->setEnabled(canCompact || control == close);
        foot->row()->addWidget(control);
    }
    QVBoxLayout *column = makeColumn(this);
    column->addWidget(heading);
    column->addWidget(panes, 1);
    column->addWidget(foot);
    resize(QSize(44, 35) * fontMetrics().height());
    panes->setSizes({3 * height(), 2 * height()});

    connect(m_list, &RowView::rowPicked, this, [this](int row) { showText(m_list->items.at(row)); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_focus, &QLineEdit::returnPressed, compact, &QPushButton::click);
    connect(compact, &QPushButton::clicked, this, [this] {
        emit compactionRequested(m_focus->text().trimmed());
        accept();
    });
    whenReady(QtConcurrent::run(contextItems, state), this,
              [this, counted = state.contextTokens(), limit](const QList<ContextItem> &items) {
                  showItems(items, counted, limit);
              });
}

void ContextInspector::showItems(const QList<ContextItem> &items, qint64 counted, qint64 limit)
{
    qint64 estimated = 0;
    for (const ContextItem &item : items)
        estimated += item.tokens;
    QStringList sentences = {tr("About %1 tokens.").arg(formatTokens(counted > 0 ? counted : estimated))};
    if (limit > 0)
        sentences.append(tr("The model takes %1, and earlier turns are summarised at %2.")
                             .arg(formatTokens(limit), formatTokens(qint64(double(limit) * compactionThreshold))));
    sentences.append(tr("The sizes below are estimates."));
    m_total->setText(sentences.join(u' '));
    m_kinds->setText(sharesByKind(items, estimated));
    m_list->setItems(items);
    m_list->setCurrentIndex(m_list->model()->index(0, 0));
}

void ContextInspector::showText(const ContextItem &item)
{
    const TextRun run = item.text.isEmpty() ? TextRun{tr("It has no text."), {Color::Muted}} : TextRun{item.text};
    m_text->setSource([run] { return StyledText{run}; });
}

} // namespace sadna
