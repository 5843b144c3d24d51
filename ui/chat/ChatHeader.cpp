#include "ui/chat/ChatHeader.h"

#include "agentlib/core/Text.h"
#include "agentlib/workspace/Git.h"
#include "ui/theme/PlainLabel.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QPainter>
#include <QtConcurrentRun>

namespace sadna {
namespace {

// The commit, when there is no branch. Empty outside a repository.
QString branchOf(const QString &project)
{
    Result<QByteArray> name = runGit(project, {"branch", "--show-current"});
    if (name && name->isEmpty())
        name = runGit(project, {"rev-parse", "--short", "HEAD"});
    return QString::fromUtf8(name.value_or(QByteArray())).trimmed();
}

} // namespace

ChatHeader::ChatHeader(QWidget *parent)
    : QWidget(parent), m_title(new PlainLabel), m_project(new PlainLabel({}, Color::Muted)),
      m_branch(new PlainLabel({}, Color::Muted)), m_demo(new PlainLabel(tr("Demo: scripted model"), Color::Warning))
{
    m_title->setObjectName("chatTitle");
    m_title->setFont(uiFont(QFont::Bold));
    m_title->setElided(true);

    m_project->setObjectName("chatProject");
    m_project->setElided(true);
    m_project->setMaximumWidth(200);
    m_branch->setObjectName("chatBranch");
    m_branch->setElided(true);

    m_demo->setObjectName("demoLabel");

    m_demo->setToolTip(tr("The replies are written in advance. The tools really run, on a temporary sample project."));

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 0, 18, 1);
    layout->setSpacing(4);
    // What stretches gives way first, so the project's name stays whole.
    m_title->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    layout->addWidget(m_title, 1);
    layout->addSpacing(6);
    layout->addWidget(m_project);
    layout->addWidget(m_branch);
    layout->addWidget(m_demo);
    layout->addStretch();
    layout->addSpacing(6);
    m_branch->hide();
    setMinimumHeight(fontMetrics().height() + 18);
}

void ChatHeader::setConversation(const QString &title, const QString &project, bool isDemo)
{
    m_title->setText(title);
    m_title->setToolTip(plainToolTip(title));
    m_project->setText(QFileInfo(project).fileName());
    m_project->setToolTip(plainToolTip(project));
    m_project->setHidden(isDemo); // its folder is temporary
    m_demo->setVisible(isDemo);
}

void ChatHeader::readBranch(const QString &project)
{
    m_reading.discard();
    if (std::exchange(m_branchOf, project) != project)
        m_branch->hide();
    if (project.isEmpty())
        return;
    m_reading.await(QtConcurrent::run(branchOf, project), this, [this](const QString &branch) {
        m_branch->setText((isRightToLeft() ? u"%1 ·"_s : u"· %1"_s).arg(revealInvisible(branch)));
        m_branch->setToolTip(plainToolTip(tr("Git branch: %1").arg(branch)));
        m_branch->setVisible(!branch.isEmpty() && !m_project->isHidden());
    });
}

void ChatHeader::setEndWidget(QWidget *widget)
{
    delete std::exchange(m_end, widget);
    layout()->addWidget(widget);
}

void ChatHeader::resizeEvent(QResizeEvent *)
{
    m_branch->setMaximumWidth(width() / 5);
}

void ChatHeader::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(0, height() - 1, width(), 1, color(Color::Border));
}

} // namespace sadna
