#include "ui/spending/SpendingFeature.h"

#include "agentlib/audit/Csv.h"
#include "agentlib/store/StoreTasks.h"
#include "ui/CentrePane.h"
#include "ui/Workbench.h"
#include "ui/conversations/FileChoice.h"
#include "ui/conversations/Sidebar.h"
#include "ui/conversations/StoredConversations.h"
#include "ui/cost/CostMeter.h"
#include "ui/spending/SpendingPage.h"

namespace sadna {
namespace {

class SpendingCommands : public QObject
{
public:
    explicit SpendingCommands(Workbench &bench)
        : QObject(&bench), m_bench(bench),
          m_toggle(bench.addAction(MenuGroup::ViewCost, "spending", Tr::tr("S&pending"), u"Ctrl+Shift+G"_s,
                                   [this] { toggle(); })),
          m_export(bench.addAction(MenuGroup::ViewCost, "exportSpending", Tr::tr("Export the spending…"),
                                   u"Ctrl+Alt+Shift+G"_s, [this] { askToExport(); }))
    {
        bench.sidebar.addLink(m_toggle, Tr::tr("Spending"));
        bench.meter.addLink(m_toggle);
        connect(&bench.stored, &StoredConversations::changed, this, [this] {
            if (isShown() && std::exchange(m_today, m_bench.stored.today()) != m_bench.stored.today())
                m_page->refresh();
        });
    }

private:
    bool isShown() const { return m_page && m_bench.centre.currentWidget() == m_page; }

    void toggle()
    {
        if (isShown())
            return m_bench.centre.showChat();
        if (!m_page) {
            m_page = new SpendingPage(m_toggle, m_export);
            m_bench.centre.addWidget(m_page);
        }
        m_page->refresh();
        m_bench.centre.setCurrentWidget(m_page);
        m_page->setFocus();
    }

    // Of the period that is shown, or else of all time.
    void askToExport()
    {
        const int days = isShown() ? m_page->days() : 0;
        chooseFileToSave(m_bench, Tr::tr("Export the spending"), Tr::tr("spending"),
                         {{Tr::tr("Spreadsheet"), u"csv"_s}},
                         [this, days](const QString &path, qsizetype) { exportTo(path, days); });
    }

    void exportTo(const QString &path, int days)
    {
        const auto saving = withOwnStore([=](Store &store) -> Result<> {
            const Result<QList<DailySpending>> rows = dailySpending(store, startOfLastDays(days));
            SADNA_TRY(rows);
            return savePrivateFile(path, spendingCsv(*rows));
        });
        whenReady(saving, this, [this, path](const Result<> &saved) {
            if (saved)
                m_bench.report(Tr::tr("Saved %1").arg(path));
            else
                m_bench.tell(Tr::tr("Cannot export it"), saved.error().message);
        });
    }

    Workbench &m_bench;
    QAction *m_toggle;
    QAction *m_export;
    SpendingPage *m_page = nullptr; // made when it is first shown
    Spending m_today;
};

} // namespace

void addSpending(Workbench &bench)
{
    new SpendingCommands(bench);
}

} // namespace sadna
