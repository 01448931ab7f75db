"""What features draw under a post's words, in a scene and in the book.

In a scene the first two slots are filled only for a post with a notice, an aside for its reader, or an attachment.
"""

from rolnegro.common.slots import Slot
from rolnegro.scenes.access import Access
from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.notice_words import is_worded, notice_words

RULES = Slot[Post]()
"""Dice and their results, which a book may leave out. A part follows the notice unless its order is negative."""
RULES.add("scenes/notice.html", lambda post: post.stored_notice and not is_worded(post))

STORY = Slot[Post]()
"""What comes after those, and is in every book."""
STORY.add("scenes/notice.html", notice_words, order=-1)

FOR_THE_READER = Slot[tuple[Access, Post]]()
"""What comes last in a scene, and depends on who reads it. It is asked of every post, so it takes no query."""
