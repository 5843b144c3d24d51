#include "ui/cost/CostMeter.h"

#include "ui/Controls.h"
#include "ui/ShownConversation.h"
#include "ui/cost/CostBreakdown.h"
#include "ui/cost/Gauge.h"
#include "ui/theme/Formatting.h"

#include <QStyle>

namespace sadna {

CostMeter::CostMeter(const ShownConversation &conversation, QWidget *parent)
    : QPushButton(parent), m_conversation(conversation),
      m_open(makeAction(this, "costBreakdownAction", tr("Cost breakdown"), u"Ctrl+Shift+B"_s)),
      m_contextGauge(new Gauge)
{
    setObjectName("costMeter");
    setFlat(true);
    setFocusPolicy(Qt::TabFocus);
    setToolTip(tr("Show the tokens by kind, and what caching saved"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 8, 2);
    row->setSpacing(6);
    m_contextTitle = addLabel("contextTitle", 0);
    m_contextTitle->setText(tr("Context"));
    row->addWidget(m_contextGauge);
    m_context = addLabel("contextUsed", 0);
    m_cached = addLabel("cachedShare", 12);
    m_cost = addLabel("conversationCost", 12);
    m_cost->setColor(Color::Text);
    m_cost->setFont(uiFont(QFont::Bold));
    m_todayCost = addLabel("todayCost", 12);

    connect(this, &QPushButton::clicked, m_open, &QAction::trigger);
    connect(m_open, &QAction::triggered, this, &CostMeter::openBreakdown);
    connect(&conversation, &ShownConversation::eventsAppended, this, &CostMeter::refresh);
    for (const auto signal :
         {&ShownConversation::replaced, &ShownConversation::stepSelected, &ShownConversation::steppingChanged})
        connect(&conversation, signal, this, &CostMeter::refresh);
    refresh();
}

PlainLabel *CostMeter::addLabel(const char *name, int gapBefore)
{
    auto *label = new PlainLabel({}, Color::Muted);
    label->setObjectName(name);
    label->setIndent(gapBefore);
    label->setForegroundRole(QPalette::WindowText);
    layout()->addWidget(label);
    return label;
}

QSize CostMeter::sizeHint() const
{
    return layout()->sizeHint();
}

void CostMeter::setCatalogue(const ModelCatalogue &catalogue)
{
    m_catalogue = catalogue;
    refresh();
}

void CostMeter::setToday(const Spending &today)
{
    m_today = today;
    refresh();
}

void CostMeter::refresh()
{
    const Spending spending = m_conversation.spending();
    const Step *request = m_conversation.lastMeasuredRequest();
    const qint64 limit = request ? m_catalogue.find(request->model).contextTokens : 0;
    QStringList spoken;
    if (request) {
        const qint64 used = request->charge->usage.prompt() + request->charge->usage.output;
        m_contextGauge->setShare(used, limit);
        m_context->setText(limit > 0 ? tr("%1 of %2").arg(formatTokens(used), formatTokens(limit))
                                     : formatTokens(used));
        const double cached = double(spending.usage.cacheRead) / double(spending.usage.prompt());
        m_cached->setText(tr("Cached %1%").arg(int(100 * cached)));
        spoken = {m_contextTitle->text(), m_context->text(), m_cached->text()};
    }
    for (PlainLabel *label : {m_contextTitle, m_context, m_cached})
        label->setVisible(request);
    m_contextGauge->setVisible(limit > 0);

    const bool stepping = m_conversation.isStepping();
    m_cost->setText(stepping ? tr("%1 so far").arg(spending.toString()) : spending.toString());
    m_todayCost->setText(tr("Today %1").arg(m_today.toString()));
    setAccessibleName((spoken << m_cost->text() << m_todayCost->text()).join(u", "_s));
    updateGeometry();
    if (m_breakdown)
        m_breakdown->setSpending(stepping ? tr("So far") : tr("Conversation"), spending, m_today);
}

void CostMeter::openBreakdown()
{
    if (!m_breakdown)
        m_breakdown = new CostBreakdown(this);
    refresh();
    m_breakdown->adjustSize();
    const QRect above(mapToGlobal(QPoint(0, -5)), QSize(width(), 1));
    m_breakdown->setGeometry(
        QStyle::alignedRect(layoutDirection(), Qt::AlignTrailing | Qt::AlignBottom, m_breakdown->size(), above));
    m_breakdown->show();
}

} // namespace sadna
