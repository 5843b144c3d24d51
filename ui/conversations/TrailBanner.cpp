#include "ui/conversations/TrailBanner.h"

#include "ui/Controls.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPainter>

namespace sadna {

TrailBanner::TrailBanner(QAction *importTrail, QAction *closeTrail)
    : m_verdict(new PlainLabel), m_detail(new PlainLabel), m_head(new QLineEdit), m_expectedHead(new QLineEdit)
{
    setObjectName("trailBanner");
    setFocusProxy(m_expectedHead);
    m_verdict->setObjectName("trailVerdict");
    m_verdict->setFont(uiFont(QFont::Bold));
    m_verdict->setElided(true);
    m_verdict->setToolTip(plainToolTip(whatAChainProves()));
    m_detail->setObjectName("trailDetail");
    m_detail->setFont(smallFont());
    m_detail->setWordWrap(true);
    m_head->setObjectName("trailHead");
    m_head->setReadOnly(true);
    m_expectedHead->setObjectName("expectedHead");
    m_expectedHead->setPlaceholderText(tr("Paste the head hash that was kept elsewhere"));

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_verdict, 1);
    heading->addWidget(buttonFor(importTrail, tr("Import…")));
    heading->addWidget(buttonFor(closeTrail, tr("Close")));
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(16, 6, 12, 10);
    grid->setVerticalSpacing(4);
    grid->addLayout(heading, 0, 0, 1, 2);
    grid->addWidget(m_detail, 1, 0, 1, 2);
    QFont hashFont = monoFont();
    hashFont.setPointSizeF(smallFont().pointSizeF());
    for (const auto &[field, name] : {std::pair(m_head, tr("Head")), std::pair(m_expectedHead, tr("Expected"))}) {
        auto *label = new PlainLabel(name, Color::Muted);
        label->setFont(smallFont());
        field->setFont(hashFont);
        field->setAccessibleName(name);
        field->setLayoutDirection(Qt::LeftToRight);
        const int row = grid->rowCount();
        grid->addWidget(label, row, 0);
        grid->addWidget(field, row, 1);
    }
    connect(m_expectedHead, &QLineEdit::textEdited, this, &TrailBanner::showVerdict);
    hide();
}

void TrailBanner::setTrail(const std::shared_ptr<const OpenTrail> &trail)
{
    m_trail = trail;
    setVisible(bool(trail));
    if (!trail)
        return;
    m_head->setText(trail->checked.trail.head());
    m_head->setCursorPosition(0);
    m_expectedHead->clear();
    m_expectedHead->setEnabled(trail->checked.isIntact());
    showVerdict();
}

void TrailBanner::showVerdict()
{
    const CheckedTrail &checked = m_trail->checked;
    const Result<QString> expected = parseHeadHash(m_expectedHead->text());
    const Result<> matches = expected ? checkHead(checked.trail, *expected) : Result<>();
    m_isAtFault = !checked.isIntact() || !matches;
    m_isProven = !m_isAtFault && expected;

    const auto say = [&](const QString &verdict, const QString &detail) {
        m_verdict->setText(u"%1 · %2"_s.arg(verdict, m_trail->path.section(u'/', -1)));
        m_verdict->setColor(m_isAtFault ? Color::Danger : m_isProven ? Color::Success : Color::Text);
        m_detail->setText(checked.trail.isRedacted ? detail + u' ' + redactionNotice() : detail);
    };
    const qsizetype events = checked.trail.records.size();
    if (!checked.isIntact())
        say(tr("Altered trail"),
            checked.fault + u' ' + tr("Events shown: %L1 of %L2.").arg(checked.state.events().size()).arg(events));
    else if (!matches)
        say(tr("Not the expected trail"), matches.error().message);
    else if (expected)
        say(tr("Verified trail"), tr("It has the expected head, so none of its %L1 events has changed.").arg(events) +
                                      u' ' + whatAChainLeavesOut());
    else if (m_expectedHead->text().trimmed().isEmpty())
        say(tr("Consistent trail"),
            tr("All %L1 events agree with the chain. Only the expected head proves that the chain was not computed anew.")
                .arg(events));
    else
        say(tr("Consistent trail"), expected.error().message);
    update();
}

void TrailBanner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), color(m_isAtFault ? Color::DangerFill : m_isProven ? Color::SuccessFill : Color::Panel));
    painter.fillRect(0, height() - 1, width(), 1, color(Color::Border));
}

} // namespace sadna
