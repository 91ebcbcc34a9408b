import type { StoryChapter } from "../../rules/views/paper/story";
import "./story.css";

export function Story({ title, story }: { title: string; story: StoryChapter[] }) {
  return (
    <article class="story-so-far">
      <h1>{title}</h1>
      {story.map((chapter) => (
        <section>
          <h2>
            {chapter.title}, day {chapter.day}
          </h2>
          {chapter.passages.map(({ heading, sentences }) => (
            <p>
              {heading && <b>{heading}. </b>}
              {sentences.join(" ")}
            </p>
          ))}
        </section>
      ))}
    </article>
  );
}
