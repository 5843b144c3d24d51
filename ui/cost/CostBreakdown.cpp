#include "ui/cost/CostBreakdown.h"

#include "ui/Controls.h"
#include "ui/cost/Gauge.h"

#include <QGridLayout>

namespace sadna {

using namespace Qt::StringLiterals;

CostBreakdown::CostBreakdown(const QList<QAction *> &links, QWidget *parent)
    : QFrame(parent, Qt::Popup), m_grid(new QGridLayout(this)), m_caveat(new PlainLabel({}, Color::Muted))
{
    setObjectName("costBreakdown");
    setAccessibleName(tr("Cost breakdown"));
    setAttribute(Qt::WA_NoMouseReplay);
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    m_grid->setContentsMargins(16, 10, 16, 14);
    m_grid->setHorizontalSpacing(20);
    m_grid->setVerticalSpacing(7);
    m_grid->setSizeConstraint(QLayout::SetFixedSize);

    m_heading = addLine("heading", tr("Tokens"), true);
    m_heading.today->setText(tr("Today"));
    m_input = addLine("input", tr("Input"));
    m_cacheRead = addLine("cacheRead", tr("Cache read"));
    m_cacheWrite = addLine("cacheWrite", tr("Cache write"));
    m_output = addLine("output", tr("Output"));
    m_thinking = addLine("thinking", u"   "_s + tr("of which thinking"));
    addDivider();
    m_requests = addLine("requests", tr("Requests"));
    m_saving = addLine("saving", tr("Saved by caching"));
    m_cost = addLine("cost", tr("Cost"), true);
    m_caveat->setObjectName("costCaveat");
    m_caveat->setFont(smallFont());
    m_caveat->setWordWrap(true);
    m_grid->addWidget(m_caveat, m_grid->rowCount(), 0, 1, 4);

    auto *foot = new QHBoxLayout;
    foot->setSpacing(6);
    foot->addStretch();
    for (QAction *link : links) {
        QPushButton *button = buttonFor(link, link->iconText());
        button->setFlat(false);
        connect(button, &QPushButton::clicked, this, &QWidget::hide);
        foot->addWidget(button);
    }
    m_grid->addLayout(foot, m_grid->rowCount(), 0, 1, 4);
}

CostBreakdown::Line CostBreakdown::addLine(const char *name, const QString &title, bool strong)
{
    const int row = m_grid->rowCount();
    const auto cell = [&](const QString &text, int column) {
        auto *label = new PlainLabel(text);
        label->setFont(uiFont(strong ? QFont::Bold : QFont::Normal));
        m_grid->addWidget(label, row, column, column == 0 ? Qt::AlignLeading : Qt::AlignTrailing);
        return label;
    };
    cell(title, 0);
    const Line line{cell({}, 2), cell({}, 3), new Gauge};
    line.conversation->setObjectName(name);
    m_grid->addWidget(line.share, row, 1);
    line.share->hide();
    return line;
}

void CostBreakdown::addDivider()
{
    auto *divider = new QWidget;
    divider->setFixedHeight(1);
    divider->setBackgroundRole(QPalette::Mid);
    divider->setAutoFillBackground(true);
    m_grid->addWidget(divider, m_grid->rowCount(), 0, 1, 4);
}

void CostBreakdown::setSpending(const QString &heading, const Spending &conversation, const Spending &today)
{
    const auto fill = [&](const Line &line, const auto &textOf) {
        line.conversation->setText(textOf(conversation));
        line.today->setText(textOf(today));
    };
    const auto fillTokens = [&](const Line &line, auto kind) {
        fill(line, [&](const Spending &spending) { return QLocale().toString(std::invoke(kind, spending.usage)); });
        line.share->setShare(std::invoke(kind, conversation.usage),
                             conversation.usage.prompt() + conversation.usage.output);
        line.share->show();
    };
    m_heading.conversation->setText(heading);
    fillTokens(m_input, &Usage::input);
    fillTokens(m_cacheRead, &Usage::cacheRead);
    fillTokens(m_cacheWrite, &Usage::cacheWrite);
    fillTokens(m_output, &Usage::output);
    fillTokens(m_thinking, &Usage::thinking);
    fill(m_requests, [](const Spending &spending) { return QLocale().toString(spending.requests); });
    fill(m_saving, [](const Spending &spending) { return spending.cacheSaving.toString(); });
    fill(m_cost, [](const Spending &spending) { return spending.toString(); });

    QStringList caveats;
    if (conversation.cacheSaving < Money())
        caveats.append(tr("Writing to the cache costs extra, and pays off in later requests."));
    if (conversation.unpriced > 0)
        caveats.append(tr("The cost of %n request(s) is unknown.", nullptr, conversation.unpriced));
    if (conversation.partial > 0)
        caveats.append(tr("%n request(s) ended early and may have cost more.", nullptr, conversation.partial));
    m_caveat->setText(caveats.join(u' '));
    m_caveat->setHidden(caveats.isEmpty());
}

} // namespace sadna
