#include "ui/spending/SpendingPage.h"

#include "agentlib/store/StoreTasks.h"
#include "ui/Controls.h"
#include "ui/spending/ShareList.h"
#include "ui/spending/SpendingChart.h"
#include "ui/theme/Formatting.h"

#include <QComboBox>
#include <QStackedLayout>

namespace sadna {
namespace {

PlainLabel *makeTitle(const QString &text = {})
{
    auto *title = new PlainLabel(text);
    title->setFont(uiFont(QFont::Bold));
    return title;
}

PlainLabel *makeFigure(const char *name)
{
    auto *figure = new PlainLabel;
    QFont font = uiFont(QFont::Bold);
    font.setPointSizeF(font.pointSizeF() * 1.7);
    figure->setObjectName(name);
    figure->setFont(font);
    return figure;
}

} // namespace

SpendingPage::SpendingPage(QAction *toggle, QAction *exportCsv)
    : m_period(new QComboBox), m_pages(new QStackedLayout), m_hint(makeHint()), m_cost(makeFigure("spendingCost")),
      m_requests(makeFigure("spendingRequests")), m_tokens(makeFigure("spendingTokens")),
      m_saving(makeFigure("spendingSaving")), m_caveat(new PlainLabel({}, Color::Warning)), m_chartTitle(makeTitle()),
      m_chart(new SpendingChart), m_projects(new ShareList("spendingByProject", tr("By project"))),
      m_models(new ShareList("spendingByModel", tr("By model")))
{
    setObjectName("spendingPage");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusProxy(m_period);
    m_period->setObjectName("spendingPeriod");
    m_period->setAccessibleName(tr("Period"));
    for (const int days : {7, 30, 90})
        m_period->addItem(tr("Last %1 days").arg(days), days);
    m_period->addItem(tr("All time"), 0);
    m_period->setCurrentIndex(1);
    m_hint->setObjectName("spendingHint");

    auto *heading = new Strip(Color::Base);
    heading->row()->setContentsMargins(20, 6, 12, 6);
    heading->row()->addWidget(makeTitle(tr("Spending")), 1);
    heading->row()->addWidget(m_period);
    heading->row()->addWidget(buttonFor(exportCsv, tr("Export CSV…")));
    QPushButton *close = buttonFor(toggle, tr("Close"));
    close->setObjectName("closeSpending");
    heading->row()->addWidget(close);
    QVBoxLayout *column = makeColumn(this);
    column->addWidget(heading);
    column->addLayout(m_pages, 1);
    m_pages->addWidget(m_hint);
    m_pages->addWidget(makeCharts());
    connect(m_period, &QComboBox::currentIndexChanged, this, &SpendingPage::refresh);
}

QLayout *SpendingPage::makeTiles()
{
    auto *tiles = new QGridLayout;
    tiles->setVerticalSpacing(0);
    tiles->setHorizontalSpacing(16);
    int column = 0;
    for (const auto &[figure, caption] :
         {std::pair(m_cost, tr("Cost")), std::pair(m_requests, tr("Requests")), std::pair(m_tokens, tr("Tokens")),
          std::pair(m_saving, tr("Saved by caching"))}) {
        auto *label = new PlainLabel(caption, Color::Muted);
        label->setFont(smallFont());
        tiles->addWidget(label, 0, column);
        tiles->addWidget(figure, 1, column);
        tiles->setColumnStretch(column++, 1);
    }
    return tiles;
}

QWidget *SpendingPage::makeCharts()
{
    m_caveat->setObjectName("spendingCaveat");
    m_caveat->setFont(smallFont());
    m_caveat->setWordWrap(true);
    auto *shares = new QGridLayout;
    shares->setHorizontalSpacing(24);
    int side = 0;
    for (ShareList *list : {m_projects, m_models}) {
        PlainLabel *title = makeTitle(list->accessibleName());
        title->setIndent(4);
        shares->addWidget(title, 0, side);
        shares->addWidget(list, 1, side++);
    }

    auto *charts = new QWidget;
    auto *column = new QVBoxLayout(charts);
    column->setContentsMargins(20, 16, 20, 8);
    column->addLayout(makeTiles());
    column->addWidget(m_caveat);
    column->addSpacing(12);
    column->addWidget(m_chartTitle);
    column->addWidget(m_chart, 2);
    column->addSpacing(14);
    column->addLayout(shares, 3);
    return charts;
}

int SpendingPage::days() const
{
    return m_period->currentData().toInt();
}

void SpendingPage::refresh()
{
    m_reading.await(withOwnStore([days = days()](Store &store) { return summariseSpending(store, days); }), this,
                    [this](const Result<SpendingSummary> &summary) { showSummary(summary); });
}

void SpendingPage::showSummary(const Result<SpendingSummary> &summary)
{
    if (!summary || summary->total.requests == 0) {
        m_hint->setText(summary ? tr("No request was made in this period. Send a prompt, or choose a longer period.")
                                : summary.error().message);
        return m_pages->setCurrentIndex(0);
    }
    const Spending &total = summary->total;
    m_cost->setText(total.toString());
    m_requests->setText(QLocale().toString(total.requests));
    m_tokens->setText(formatTokens(total.usage.prompt() + total.usage.output));
    m_saving->setText(total.cacheSaving.toString());
    QStringList caveats;
    if (total.unpriced > 0)
        caveats.append(tr("The cost of %n request(s) is unknown, so the hatched bars show a lower bound.", nullptr,
                          total.unpriced));
    if (total.partial > 0)
        caveats.append(tr("%n request(s) ended early and may have cost more.", nullptr, total.partial));
    m_caveat->setText(caveats.join(u' '));
    m_caveat->setHidden(caveats.isEmpty());
    m_chartTitle->setText(summary->isByMonth ? tr("By month") : tr("By day"));
    m_chart->setBars(summary->overTime);
    m_projects->setShares(summary->byProject);
    m_models->setShares(summary->byModel);
    m_pages->setCurrentIndex(1);
}

} // namespace sadna
