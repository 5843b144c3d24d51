#include "ui/chat/composer/AttachmentBar.h"

#include "agentlib/core/Text.h"
#include "ui/chat/FlowLayout.h"
#include "ui/chat/composer/SmallParts.h"
#include "ui/theme/PlainLabel.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace sadna {

AttachmentBar::AttachmentBar(QWidget *parent) : QWidget(parent)
{
    setObjectName("attachments");
    setAccessibleName(tr("Attachments"));
    setLayout(new FlowLayout);
    hide();
}

void AttachmentBar::setAttachments(Attachments *attachments)
{
    if (m_attachments)
        m_attachments->disconnect(this);
    m_attachments = attachments;
    if (attachments)
        connect(attachments, &Attachments::changed, this, &AttachmentBar::rebuild);
    rebuild();
}

void AttachmentBar::rebuild()
{
    discardItems(*layout());
    for (qsizetype index = 0; m_attachments && index < m_attachments->items().size(); ++index)
        layout()->addWidget(makeChip(index));
    if (m_attachments && m_attachments->isPreparing())
        layout()->addWidget(new PlainLabel(tr("Preparing…"), Color::Muted));
    setVisible(layout()->count() > 0);
}

QWidget *AttachmentBar::makeChip(qsizetype index)
{
    constexpr int thumbnailSide = 24;
    constexpr qsizetype longestToEdit = 100'000;
    const Attachment &attachment = m_attachments->items()[index];
    const QString name = revealInvisible(firstLine(attachment.name, 32));
    auto *chip = new Plate(Color::Bubble, Color::Bubble, 8);
    auto *row = new QHBoxLayout(chip);
    row->setContentsMargins(8, 2, 2, 2);
    row->setSpacing(4);
    if (!attachment.thumbnail.isNull()) {
        auto *picture = new QLabel;
        picture->setPixmap(
            QIcon(QPixmap::fromImage(attachment.thumbnail)).pixmap({thumbnailSide, thumbnailSide}, devicePixelRatio()));
        row->addWidget(picture);
    }
    auto *label = new PlainLabel(name);
    label->setObjectName("attachmentName");
    label->setToolTip(plainToolTip(attachment.text.isEmpty() ? attachment.name : attachment.text));
    row->addWidget(label);
    if (!attachment.media && attachment.text.size() <= longestToEdit) {
        row->addWidget(iconButton("unfoldAttachment", u"chevron-down"_s, tr("Edit %1 in the message").arg(name),
                                  [this, index] { emit removed(m_attachments->takeAt(index).text); }));
    }
    row->addWidget(iconButton("removeAttachment", u"cross"_s, tr("Remove %1").arg(name), [this, index] {
        m_attachments->takeAt(index);
        emit removed({});
    }));
    return chip;
}

} // namespace sadna
