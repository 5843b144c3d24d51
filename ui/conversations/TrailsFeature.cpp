#include "ui/conversations/TrailsFeature.h"

#include "agentlib/core/Async.h"
#include "agentlib/core/Text.h"
#include "agentlib/store/StoreTasks.h"
#include "ui/CentrePane.h"
#include "ui/Workbench.h"
#include "ui/conversations/FileChoice.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/conversations/Sidebar.h"
#include "ui/conversations/TrailBanner.h"
#include "ui/conversations/Transfer.h"

#include <QAction>
#include <QBoxLayout>

namespace sadna {
namespace {

class Trails : public QObject
{
public:
    explicit Trails(Workbench &bench) : QObject(&bench), m_bench(bench)
    {
        bench.addAction(MenuGroup::FileTransfer, "openTrail", Tr::tr("Open a &trail…"), u"Ctrl+Shift+O"_s, [this] {
            chooseFileToOpen(m_bench, Tr::tr("Open an exported trail"), Tr::tr("Sadna trails (*.json)"),
                             [this](const QString &path) { read(path); });
        });
        const auto addForTrail = [&](const char *name, const QString &text, const QString &key,
                                     const std::function<void()> &work) {
            return bench.enableFor(bench.addAction(MenuGroup::FileTransfer, name, text, key, work),
                                   &Session::isReadOnly);
        };
        addForTrail("compareHead", Tr::tr("Compare the trail's &head"), u"Ctrl+Alt+V"_s,
                    [this] { m_banner->setFocus(); });
        QAction *import = addForTrail("importTrail", Tr::tr("Import the trail…"), u"Ctrl+Alt+Shift+I"_s,
                                      [this] { askToImportFile(m_bench, current()->path); });
        QAction *close = addForTrail("closeTrail", Tr::tr("&Close the trail"), u"Ctrl+Shift+H"_s, [this] {
            m_open.remove(m_bench.session());
            m_bench.sessions.close(m_bench.session());
        });
        bench.sidebar.addRowActions({import, close});
        m_banner = new TrailBanner(import, close);
        bench.centreColumn.insertWidget(0, m_banner);
        connect(&bench.sessions, &OpenSessions::currentChanged, this, &Trails::showBanner);
        connect(&bench.centre, &CentrePane::currentChanged, this, &Trails::showBanner);
    }

private:
    std::shared_ptr<const OpenTrail> current() const { return m_open.value(m_bench.session()); }
    void showBanner() { m_banner->setTrail(m_bench.centre.showsChat() ? current() : nullptr); }

    void read(const QString &path)
    {
        m_bench.report(Tr::tr("Verifying…"));
        whenReady(QtConcurrent::run(checkTrailFile, path), this, [this, path](const Result<CheckedTrail> &checked) {
            m_bench.report({});
            if (checked)
                show(std::make_shared<const OpenTrail>(OpenTrail{path, *checked}));
            else
                m_bench.tell(Tr::tr("Cannot open it"), checked.error().message);
        });
    }

    void show(const std::shared_ptr<const OpenTrail> &trail)
    {
        // The changes pane asks the store for the contents of files.
        withStore([contents = std::shared_ptr<const Contents>(trail, &trail->checked.trail.contents)](Store &store) {
            store.borrow(contents);
            return Result<>();
        });
        const QString title = firstLine(trail->checked.trail.title, longestTitle);
        m_open.insert(m_bench.sessions.showReadOnly(trail->checked.state, title), trail);
        m_bench.centre.showChat();
        showBanner();
    }

    Workbench &m_bench;
    TrailBanner *m_banner = nullptr;
    QHash<const Session *, std::shared_ptr<const OpenTrail>> m_open;
};

} // namespace

void addTrails(Workbench &bench)
{
    new Trails(bench);
}

} // namespace sadna
