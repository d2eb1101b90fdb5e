## Sharing

share = Share or embed this
share-panels = Panels
share-reader-language = The reader’s own
share-random-seed = A different seed for each reader
share-site = Where is Kocka hosted?
share-site-needed = This copy was opened from a file. Type the address of your Kocka site to get a link and embed code.
share-link = Link
share-iframe = Iframe, for Moodle and hosts that allow no scripts
share-element = Element, for Markdown sites and slides
share-as-lesson = As a file that works with no internet
preview = Preview
error-not-saved = The file could not be made. Check the connection, and that all of the site’s files were copied.

## Lessons

lesson-title = Lesson
lesson-how = To add a step, set up any view, open “Share or embed this” under it, and choose “Add to a lesson”. The saved lesson is one file that works with no internet.
lesson-start = Start with the dice
lesson-save = Save this lesson
lesson-add = Add to a lesson
lesson-edit = Edit
lesson-done = Finish editing
lesson-step-title = Title of step { $number }
lesson-own-title = Your title
lesson-step-text = Your text
lesson-move-up = Move up
lesson-remove = Remove
error-newer-lesson = This lesson has format { $format }, which needs a newer Kocka. Parts of it may be missing.

## Worksheets

worksheet-title = Worksheets
worksheet-lead = Each student gets a different variant on a page of its own. The same seed always gives the same sheets, so you can print the answer key later.
worksheet-problems = Problems
worksheet-students = Students
worksheet-questions = Questions each
worksheet-key = Show the answer key instead
worksheet-heading = Variant { $variant } · seed { $seed }
worksheet-key-heading = Answers to variant { $variant } · seed { $seed }
worksheet-name = Name:
error-no-problems = Choose at least one problem.
