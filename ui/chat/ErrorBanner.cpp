#include "ui/chat/ErrorBanner.h"

#include "agentlib/core/Text.h"
#include "ui/access/Announcement.h"
#include "ui/chat/RecoveryButtons.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/Icons.h"
#include "ui/theme/PlainLabel.h"
#include "ui/theme/TextDirection.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace sadna {

ErrorBanner::ErrorBanner(QWidget *parent)
    : QWidget(parent), m_message(new PlainLabel({}, Color::Text, this)),
      m_setUp(new QPushButton(tr("Set up the connection"), this))
{
    setObjectName("errorBanner");
    hide();
    m_message->setObjectName("errorMessage");
    m_message->setWordWrap(true);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_message->setMinimumWidth(100);
    m_setUp->setObjectName("bannerSetUpConnection");
    setPrimary(m_setUp);
    auto *dismiss = new QPushButton(icon(u"cross"_s), {}, this);
    dismiss->setObjectName("dismissError");
    dismiss->setAccessibleName(tr("Dismiss"));
    dismiss->setToolTip(tr("Dismiss"));
    dismiss->setFlat(true);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 8, 6, 8);
    layout->addWidget(m_message, 1);
    layout->addWidget(m_setUp);
    layout->addWidget(dismiss);
    connect(m_setUp, &QPushButton::clicked, this, &ErrorBanner::connectionSetupRequested);
    connect(dismiss, &QPushButton::clicked, this, &ErrorBanner::dismissed);
}

void ErrorBanner::setError(const std::optional<Error> &error)
{
    constexpr qsizetype longest = 1000;
    setVisible(error.has_value());
    if (!error)
        return;
    m_message->setText(withLatinIsolated(leftWhole(error->message, longest)));
    m_setUp->setVisible(concernsConnection(*error));
    announce(this, m_message->text());
}

void ErrorBanner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawBox(painter, rect(), Color::DangerFill, Color::DangerBorder, 10);
}

} // namespace sadna
