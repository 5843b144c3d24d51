#include "ui/cost/CostMeter.h"

#include "ui/Controls.h"
#include "ui/ShownConversation.h"
#include "ui/cost/CostBreakdown.h"
#include "ui/cost/Gauge.h"
#include "ui/theme/Formatting.h"

#include <QStyle>

namespace sadna {
namespace {

// A quiet button whose face is a row of labels and gauges.
class MeterButton : public QPushButton
{
public:
    MeterButton(const char *name, const QString &toolTip, const QList<QWidget *> &parts)
    {
        setObjectName(name);
        setFlat(true);
        setFocusPolicy(Qt::TabFocus);
        setToolTip(toolTip);
        auto *row = new QHBoxLayout(this);
        row->setContentsMargins(8, 2, 8, 2);
        row->setSpacing(6);
        for (QWidget *part : parts)
            row->addWidget(part);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

PlainLabel *meterLabel(const char *name, const QString &text = {})
{
    auto *label = new PlainLabel(text, Color::Muted);
    label->setObjectName(name);
    label->setForegroundRole(QPalette::WindowText);
    return label;
}

} // namespace

CostMeter::CostMeter(const ShownConversation &conversation, QWidget *parent)
    : QWidget(parent), m_conversation(conversation),
      m_open(makeAction(this, "costBreakdownAction", tr("Cost breakdown"), u"Ctrl+Shift+B"_s)),
      m_contextGauge(new Gauge), m_context(meterLabel("contextUsed")), m_cached(meterLabel("cachedShare")),
      m_cost(meterLabel("conversationCost")), m_capGauge(new Gauge), m_cap(meterLabel("conversationCap")),
      m_todayCost(meterLabel("todayCost"))
{
    m_cost->setColor(Color::Text);
    m_cost->setFont(uiFont(QFont::Bold));
    m_cost->setIndent(12);
    m_todayCost->setIndent(12);
    m_contextButton = new MeterButton("contextMeter", tr("Show what the next request holds"),
                                      {meterLabel("contextTitle", tr("Context")), m_contextGauge, m_context});
    m_costButton = new MeterButton("costMeter", tr("Show the tokens by kind, and what caching saved"),
                                   {m_cached, m_cost, m_capGauge, m_cap, m_todayCost});
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(m_contextButton);
    row->addWidget(m_costButton);

    connect(m_contextButton, &QPushButton::clicked, this, &CostMeter::contextClicked);
    connect(m_costButton, &QPushButton::clicked, m_open, &QAction::trigger);
    connect(m_open, &QAction::triggered, this, &CostMeter::openBreakdown);
    connect(&conversation, &ShownConversation::eventsAppended, this, &CostMeter::refresh);
    for (const auto signal : {&ShownConversation::replaced, &ShownConversation::refilled,
                              &ShownConversation::stepSelected, &ShownConversation::steppingChanged})
        connect(&conversation, signal, this, &CostMeter::refresh);
    refresh();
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

void CostMeter::setCaps(Money conversation, Money day)
{
    m_conversationCap = conversation;
    m_dayCap = day;
    refresh();
}

void CostMeter::addLink(QAction *action)
{
    m_links.append(action);
}

void CostMeter::addButton(QPushButton *button)
{
    static_cast<QHBoxLayout *>(layout())->insertWidget(0, button);
}

qint64 CostMeter::contextLimit() const
{
    const Step *request = m_conversation.lastMeasuredRequest();
    return request ? m_catalogue.find(request->model, m_conversation.state().lastRun().provider).contextTokens : 0;
}

void CostMeter::refresh()
{
    showContext();
    showCost();
}

void CostMeter::showContext()
{
    const Step *request = m_conversation.lastMeasuredRequest();
    m_contextButton->setVisible(request);
    if (!request)
        return;
    // The state's own count also follows compactions and rewinds.
    const qint64 used = m_conversation.isStepping() ? request->charge->usage.prompt() + request->charge->usage.output
                                                    : m_conversation.state().contextTokens();
    const qint64 limit = contextLimit();
    m_contextGauge->setShare(used, limit, Gauge::Whole::Limit);
    m_contextGauge->setVisible(limit > 0);
    m_context->setText(limit > 0 ? tr("%1 of %2").arg(formatTokens(used), formatTokens(limit)) : formatTokens(used));
    m_contextButton->setAccessibleName(tr("Context, %1").arg(m_context->text()));
    m_contextButton->updateGeometry();
}

void CostMeter::showCost()
{
    const Spending spending = m_conversation.spending();
    const qint64 prompt = spending.usage.prompt();
    m_cached->setText(prompt > 0 ? tr("Cached %1%").arg(int(100.0 * double(spending.usage.cacheRead) / double(prompt)))
                                 : QString());
    m_cached->setVisible(prompt > 0);

    const bool stepping = m_conversation.isStepping();
    const bool isCapped = m_conversationCap > Money();
    m_cost->setText(stepping ? tr("%1 so far").arg(spending.toString()) : spending.toString());
    m_capGauge->setShare(spending.known.picoUsd, m_conversationCap.picoUsd, Gauge::Whole::Limit);
    m_capGauge->setVisible(isCapped);
    m_cap->setText(isCapped ? tr("of %1").arg(m_conversationCap.toString()) : QString());
    m_cap->setVisible(isCapped);
    m_todayCost->setText(m_dayCap > Money() ? tr("Today %1 of %2").arg(m_today.toString(), m_dayCap.toString())
                                            : tr("Today %1").arg(m_today.toString()));

    QStringList spoken = {m_cached->text(), m_cost->text(), m_cap->text(), m_todayCost->text()};
    spoken.removeAll(QString());
    m_costButton->setAccessibleName(spoken.join(u", "_s));
    m_costButton->updateGeometry();
    if (m_breakdown)
        m_breakdown->setSpending(stepping ? tr("So far") : tr("Conversation"), spending, m_today);
}

void CostMeter::openBreakdown()
{
    if (!m_breakdown)
        m_breakdown = new CostBreakdown(m_links, this);
    refresh();
    m_breakdown->adjustSize();
    const QRect above(mapToGlobal(QPoint(0, -5)), QSize(width(), 1));
    m_breakdown->setGeometry(
        QStyle::alignedRect(layoutDirection(), Qt::AlignTrailing | Qt::AlignBottom, m_breakdown->size(), above));
    m_breakdown->show();
}

} // namespace sadna
