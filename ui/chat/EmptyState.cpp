#include "ui/chat/EmptyState.h"

#include "agentlib/loop/Session.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/PlainLabel.h"

#include <QFileInfo>
#include <QPushButton>
#include <QVBoxLayout>

namespace sadna {

EmptyState::EmptyState(QWidget *parent)
    : QWidget(parent), m_title(new PlainLabel), m_hint(new PlainLabel({}, Color::Muted)),
      m_open(new QPushButton(tr("Open a folder…")))
{
    setObjectName("emptyChat");
    QFont large = uiFont(QFont::DemiBold);
    large.setPointSizeF(proseFont().pointSizeF() * 1.3);
    m_title->setObjectName("emptyChatTitle");
    m_title->setFont(large);
    m_open->setObjectName("emptyChatOpenFolder");
    setPrimary(m_open);
    connect(m_open, &QPushButton::clicked, this, &EmptyState::openFolderRequested);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(40, 0, 40, 0);
    layout->setSpacing(10);
    layout->addStretch();
    for (PlainLabel *label : {m_title, m_hint}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        label->setMinimumWidth(100);
        layout->addWidget(label);
    }
    layout->addWidget(m_open, 0, Qt::AlignHCenter);
    layout->addStretch();
}

void EmptyState::describe(const Session *session)
{
    m_open->setVisible(!session);
    if (!session) {
        m_title->setText(tr("Open a project to begin"));
        m_hint->setText(tr("The agent works in the folder that you choose."));
    } else if (!session->isLoaded()) {
        m_title->clear();
        m_hint->setText(tr("Opening the conversation…"));
    } else {
        m_title->setText(tr("What should the agent do in %1?").arg(QFileInfo(session->project()).fileName()));
        m_hint->setText(tr("Describe a task below, such as “Run the tests and fix what fails”.\n"
                           "Enter sends it; Shift+Enter starts a new line."));
    }
}

} // namespace sadna
