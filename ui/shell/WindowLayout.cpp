#include "ui/shell/WindowLayout.h"

#include "ui/WindowState.h"
#include "ui/Workbench.h"
#include "ui/changes/ChangesPane.h"
#include "ui/conversations/Sidebar.h"
#include "ui/timeline/TimelinePane.h"

#include <QGuiApplication>
#include <QMainWindow>
#include <QResizeEvent>
#include <QScreen>
#include <QTimer>

namespace sadna {
namespace {

constexpr QSize roomForTitleBar(0, 40);
constexpr auto geometryKey = "layout/geometry"_L1;

constexpr auto themeKey = "layout/theme"_L1;

QString panesKey()
{
    return QGuiApplication::isRightToLeft() ? u"layout/mirroredPanes"_s : u"layout/panes"_s;
}

} // namespace

WindowLayout::WindowLayout(Workbench &bench) : QObject(&bench), m_bench(bench)
{
    Theme::instance().setMode(
        Theme::Mode(std::clamp(m_bench.state.value(themeKey).toInt(), 0, int(Theme::Mode::Dark))));
    if (!m_bench.window.restoreGeometry(m_bench.state.value(geometryKey).toByteArray()))
        m_bench.window.resize(QSize(1440, 880).boundedTo(m_bench.window.screen()->availableSize() - roomForTitleBar));
    reset();
    m_bench.window.restoreState(m_bench.state.value(panesKey()).toByteArray());
    bench.window.installEventFilter(this);
    connect(&bench, &Workbench::closing, this, &WindowLayout::save);
    connect(&Theme::instance(), &Theme::changed, this, &WindowLayout::save);
}

void WindowLayout::save()
{
    m_bench.state.setValue(themeKey, int(Theme::instance().mode()));
    m_bench.state.setValue(geometryKey, m_bench.window.saveGeometry());
    m_bench.state.setValue(panesKey(), m_beforeReview.isEmpty() ? m_bench.window.saveState() : m_beforeReview);
}

void WindowLayout::reset()
{
    m_beforeReview.clear();
    const bool mirrored = QGuiApplication::isRightToLeft();
    const Qt::DockWidgetArea farSide = mirrored ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
    m_bench.window.addDockWidget(mirrored ? Qt::RightDockWidgetArea : Qt::LeftDockWidgetArea, &m_bench.sidebar);
    m_bench.window.addDockWidget(farSide, &m_bench.timeline);
    m_bench.window.addDockWidget(farSide, &m_bench.changes);
    for (QDockWidget *pane : panes()) {
        pane->show();
        m_chosen[pane] = {pane == &m_bench.sidebar ? 240 : 520, 1440};
    }
    shareWidth();
    const int height = m_bench.window.height();

    m_bench.window.resizeDocks({&m_bench.timeline, &m_bench.changes}, {height * 42 / 100, height * 58 / 100},
                               Qt::Vertical);
}

QList<QDockWidget *> WindowLayout::panes() const
{
    return {&m_bench.sidebar, &m_bench.timeline, &m_bench.changes};
}

void WindowLayout::noteChosenWidths()
{
    for (const QDockWidget *pane : panes()) {
        if (!pane->isHidden() && m_beforeReview.isEmpty())
            m_chosen[pane] = {pane->width(), m_bench.window.width()};
    }
}

// Left to themselves, docks keep their width: the chat would give all of it, and never hand it back.
void WindowLayout::shareWidth()
{
    const int window = m_bench.window.width();
    if (!m_beforeReview.isEmpty())
        return m_bench.window.resizeDocks({&m_bench.changes}, {window * 2 / 3}, Qt::Horizontal);
    QList<int> widths;
    for (const QDockWidget *pane : panes()) {
        const ChosenWidth chosen = m_chosen.value(pane);
        const int share = chosen.pane * window / chosen.window;
        // Titles need a certain width, and gain nothing from more.
        widths.append(pane == &m_bench.sidebar
                          ? std::clamp(share, std::min(chosen.pane, 190), std::max(chosen.pane, 280))
                          : share);
    }
    m_bench.window.resizeDocks(panes(), widths, Qt::Horizontal);
}

bool WindowLayout::eventFilter(QObject *, QEvent *event)
{
    // The window itself gets the mouse only on the dividers. Its first size comes with the widths that were restored.
    const auto *resize = event->type() == QEvent::Resize ? static_cast<QResizeEvent *>(event) : nullptr;
    if (event->type() == QEvent::MouseButtonRelease)
        QTimer::singleShot(0, this, &WindowLayout::noteChosenWidths);
    else if (resize && !resize->oldSize().isValid())
        noteChosenWidths();
    else if (resize && resize->oldSize().width() != resize->size().width())
        shareWidth();
    return false;
}

void WindowLayout::setReviewing(bool reviewing)
{
    if (!reviewing) {
        m_bench.window.restoreState(std::exchange(m_beforeReview, {}));
    } else {
        m_beforeReview = m_bench.window.saveState();
        m_bench.sidebar.hide();
        m_bench.timeline.hide();
        m_bench.changes.show();
    }
    shareWidth();
}

} // namespace sadna
